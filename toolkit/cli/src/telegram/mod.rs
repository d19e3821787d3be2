//! `aqf ask --via telegram`: the chat state machine, fed by long polling.

mod api;
mod conversation;
mod inbox;
mod outbox;
mod stop;
mod updates;

use std::time::Duration;

use anyhow::Result;
use aqf_chat::Chat;
use aqf_form::Form;
use aqf_server::Outcome;

use crate::args::Ask;
use crate::chat::now;
use crate::output::{deliver, note};
use api::{Api, Failure};
use conversation::{COURTESY, Conversation};
use outbox::Outbox;
use stop::Stop;

/// For taking the buttons off a form that nobody finished, a message at a time.
const TIME_TO_CLEAR: Duration = Duration::from_secs(20);

/// Prints the answers, declined if the person cancelled, before the chat says that they were submitted.
pub fn ask(form: Form, chat_id: i64, args: &Ask) -> Result<Outcome> {
    let stop = Stop::watch()?;
    let api = Api::new(&args.telegram_api, args.timeout, stop.clone())?;
    if chat_id < 0 && args.user.is_none() {
        note("Warning: without --user, anyone in this group can answer.");
    }
    let mut declined = form.answers(&[]);
    declined.status = Some(aqf_form::Status::Declined);
    let (chat, _) = Chat::start(form, now());
    let mut talk = Conversation::new(api, chat, Outbox::new(chat_id, args.topic), args.user);
    let ending = talk.run().map(|last| {
        let answers = last.answers.unwrap_or(declined);
        deliver(&answers).map_or_else(
            |error| Outcome::Undelivered(error.to_string()),
            |()| Outcome::Answered(answers),
        )
    });

    if matches!(ending, Ok(Outcome::Answered(_))) {
        talk.api.wind_down(COURTESY);
        talk.outbox.finish(&talk.api);
    } else {
        if stop.is_asked() {
            note("Closing the form in Telegram. Interrupt again to stop at once.");
        }
        talk.api.wind_down(TIME_TO_CLEAR);
        talk.outbox.withdraw(&talk.api, talk.chat.expiry());
    }
    // After a refusal, one more poll could cut off the program that has taken the bot over.
    if !matches!(ending, Err(Failure::Refused { .. })) {
        talk.inbox.confirm(&talk.api, COURTESY);
    }
    match ending {
        Ok(outcome) => Ok(outcome),
        Err(Failure::TimedOut) => {
            if stop.is_asked() {
                stop.obey()?;
            }
            Ok(Outcome::Withdrawn)
        }
        Err(failure) => Err(failure.explained()),
    }
}
