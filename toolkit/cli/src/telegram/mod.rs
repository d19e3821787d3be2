//! `aqf ask --via telegram`: the chat state machine, fed by long polling.

mod api;
mod conversation;
mod inbox;
mod outbox;
mod updates;

use std::time::Duration;

use anyhow::Result;
use aqf_chat::Chat;
use aqf_form::Form;
use aqf_server::Outcome;

use crate::args::Ask;
use crate::chat::{now, setup};
use crate::output::{deliver, note};
use crate::signals::Stop;
use api::{Api, Failure};
use conversation::{Conversation, SHORT_TIMEOUT};
use outbox::Outbox;

/// For taking the buttons off a form that nobody finished, a message at a time.
const TIME_TO_CLEAR: Duration = Duration::from_secs(20);

/// Prints the answers, declined if the person cancelled, before the chat says that they were submitted.
pub async fn ask(form: Form, chat_id: i64, args: &Ask) -> Result<Outcome> {
    let stop = Stop::watch();
    let api = Api::new(&args.telegram_api, args.timeout, stop.clone())?;
    if chat_id < 0 && args.user.is_none() {
        note("Warning: without --user, anyone in this group can answer.");
    }
    let mut declined = form.expanded().answers(&[]);
    declined.status = Some(aqf_form::Status::Declined);
    let (chat, _) = Chat::start(setup(form, args.time_zone.as_ref()), now());
    let mut conversation = Conversation::new(api, chat, Outbox::new(chat_id, args.topic), args.user);
    let ending = conversation.run().await.map(|last| {
        let answers = last.answers.unwrap_or(declined);
        deliver(&answers).map_or_else(
            |error| Outcome::Undelivered(error.to_string()),
            |()| Outcome::Answered(answers),
        )
    });

    if matches!(ending, Ok(Outcome::Answered(_))) {
        conversation.api.wind_down(SHORT_TIMEOUT);
        conversation.outbox.finish(&conversation.api).await;
    } else {
        if stop.is_requested() {
            note("Closing the form in Telegram. Interrupt again to stop at once.");
        }
        conversation.api.wind_down(TIME_TO_CLEAR);
        conversation
            .outbox
            .withdraw(&conversation.api, conversation.chat.expiry())
            .await;
    }
    // After a rejection, one more poll could cut off the program that has taken the bot over.
    if !matches!(ending, Err(Failure::Rejected { .. })) {
        conversation.inbox.confirm(&conversation.api, SHORT_TIMEOUT).await;
    }
    match ending {
        Ok(outcome) => Ok(outcome),
        Err(Failure::TimedOut) => {
            stop.exit_if_requested()?;
            Ok(Outcome::Withdrawn(aqf_server::Closing::Unanswered))
        }
        Err(failure) => Err(failure.explain()),
    }
}
