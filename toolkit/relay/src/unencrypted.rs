//! Takes over asks that were stored before the relay was encrypted. They have no secret, so they stay plain JSON.

use std::io;

use serde_json::{Value as Json, json};

use crate::limits::PART_TEXT_BYTES;
use crate::{Ask, AskId, Body, Relay, ResponseId, Status, Storage, Time};

/// Such an ask, by what became of it.
pub enum UnencryptedAsk {
    /// Nobody has answered this definition.
    Open(Json),
    /// The answers wait for the agent.
    Answered {
        /// The form.
        definition: Json,
        /// The checked answers.
        answers: Json,
    },
    /// The agent has the answers, and nothing else is left.
    Delivered,
    /// The agent stopped waiting.
    Withdrawn,
}

impl<S: Storage> Relay<S> {
    /// Stores the ask under the id that its link has always had. Does nothing if it is there already. This is a write.
    pub fn adopt(&self, id: &AskId, old: UnencryptedAsk, changed_at: Time) -> io::Result<()> {
        if self.storage.load(id)?.is_some() {
            return Ok(());
        }
        let mut ask = Ask::new(id.to_string(), 0, changed_at);
        ask.unencrypted = true;
        let response = ResponseId::zero();
        let receipt = response.to_string();
        if let UnencryptedAsk::Open(definition) | UnencryptedAsk::Answered { definition, .. } = &old {
            ask.state.form_parts = self.write_body(id, &mut ask, Body::Form, &json!({ "definition": definition }))?;
        }
        ask.state.status = match old {
            UnencryptedAsk::Open(_) => Status::Open,
            UnencryptedAsk::Answered { answers, .. } => {
                let content = json!({ "receipt": receipt, "answers": answers });
                let parts = self.write_body(id, &mut ask, Body::Response(response.clone()), &content)?;
                Status::Answered { response, parts }
            }
            UnencryptedAsk::Delivered => Status::Received {
                response,
                parts: 1,
                receipt,
                sequel: None,
            },
            UnencryptedAsk::Withdrawn => Status::Withdrawn {
                answered_elsewhere: false,
            },
        };
        ask.state.revision += u64::from(ask.state.status != Status::Open);
        self.save(id, &ask)
    }

    /// Gives the number of parts.
    fn write_body(&self, id: &AskId, ask: &mut Ask, body: Body, content: &Json) -> io::Result<u32> {
        let mut count = 0;
        for part in content.to_string().as_bytes().chunks(PART_TEXT_BYTES) {
            let added = ask.add_part(&body, count, part.len());
            added.map_err(|_| io::Error::other("the ask is over the relay's limit"))?;
            self.storage.write_part(id, &body, count, part)?;
            count += 1;
        }
        Ok(count)
    }
}
