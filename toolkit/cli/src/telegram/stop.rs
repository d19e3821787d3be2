//! Ctrl-C and SIGTERM. The first gives the command time to close its form; a second ends it at once.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

/// Holds the number of the signal that came, or 0.
#[derive(Clone, Default)]
pub struct Stop(Arc<AtomicUsize>);

impl Stop {
    pub fn watch() -> io::Result<Self> {
        let (stop, is_repeated) = (Self::default(), Arc::new(AtomicBool::new(false)));
        for signal in [SIGINT, SIGTERM] {
            // These run in this order.
            flag::register_conditional_default(signal, is_repeated.clone())?;
            flag::register(signal, is_repeated.clone())?;
            flag::register_usize(signal, stop.0.clone(), signal as usize)?;
        }
        Ok(stop)
    }

    pub fn is_asked(&self) -> bool {
        self.0.load(Ordering::Relaxed) != 0
    }

    /// Ends the process by the signal that came, as its parent expects.
    pub fn obey(&self) -> io::Result<()> {
        signal_hook::low_level::emulate_default_handler(self.0.load(Ordering::Relaxed) as i32)
    }
}
