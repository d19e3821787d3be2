//! What all asks together take up, and when each expires. It is kept in memory, so that no request reads every record.

use std::collections::HashMap;

use crate::{Ask, AskId, Time};

struct Line {
    bytes: usize,
    is_pending: bool,
    next_expiry: Time,
}

#[derive(Default)]
pub(crate) struct Ledger {
    lines: HashMap<AskId, Line>,
    /// Of all parts.
    pub bytes: usize,
    /// How many asks wait for a person or for their agent.
    pub pending: usize,
}

impl Ledger {
    /// Notes an ask as it is now stored, or that it is gone.
    pub fn note(&mut self, id: &AskId, ask: Option<&Ask>) {
        if let Some(old) = self.lines.remove(id) {
            self.bytes -= old.bytes;
            self.pending -= usize::from(old.is_pending);
        }
        if let Some(ask) = ask {
            let line = Line {
                bytes: ask.bytes(),
                is_pending: ask.is_pending(),
                next_expiry: ask.next_expiry(),
            };
            self.bytes += line.bytes;
            self.pending += usize::from(line.is_pending);
            self.lines.insert(id.clone(), line);
        }
    }

    pub fn expiries(&self) -> impl Iterator<Item = (&AskId, Time)> {
        self.lines.iter().map(|(id, line)| (id, line.next_expiry))
    }
}
