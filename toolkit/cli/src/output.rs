//! What the command prints, and how it ends. Terminal controls in the text are escaped on the way out.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write, stderr, stdout};

use anyhow::Result;
use aqf_form::{Answers, escape_controls};
use qrcode::render::unicode::Dense1x2;
use qrcode::{EcLevel, QrCode};

/// The exit status.
#[derive(Clone, Copy)]
pub enum Exit {
    Success = 0,
    BadInput = 1,
    Usage = 2,
    Declined = 3,
    TimedOut = 4,
}

impl Exit {
    pub fn after(answers: &Answers) -> Self {
        if answers.status.is_some() {
            Self::Declined
        } else {
            Self::Success
        }
    }
}

/// Prints a command's result.
pub fn print(result: impl Display) -> Result<Exit> {
    print_exactly(&escape_controls(&result.to_string()))
}

/// Prints text in which no byte may change. A reader that has seen enough, such as `head`, is no error.
pub fn print_exactly(text: &str) -> Result<Exit> {
    match writeln!(stdout(), "{text}") {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(Exit::Success),
    }
}

/// Prints answers that exist nowhere else, so here a reader that has gone is an error.
pub fn deliver(answers: &Answers) -> io::Result<()> {
    writeln!(stdout(), "{answers}")
}

/// Prints a message on stderr.
pub fn note(message: impl Display) {
    _ = writeln!(stderr(), "{}", escape_controls(&message.to_string()));
}

pub fn draw_qr(link: &str) {
    if crate::http::is_local_link(link) {
        note("Warning: this link leads to the machine that opens it, so a phone that scans it will find nothing.");
    }
    match QrCode::with_error_correction_level(link, EcLevel::L) {
        // Most terminals draw light on dark.
        Ok(code) => note(
            code.render()
                .dark_color(Dense1x2::Light)
                .light_color(Dense1x2::Dark)
                .build(),
        ),
        Err(_) => note("Warning: the link is too long for a QR code, which holds about 2,950 characters."),
    }
}
