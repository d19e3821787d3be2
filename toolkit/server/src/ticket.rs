//! One form that is put to one person, by whatever way its answers come back.

use std::convert::Infallible;
use std::io;
use std::sync::{Arc, OnceLock};

use aqf_form::{Answers, Form, Problems};
use serde_json::Value as Json;
use tokio::sync::watch;

use crate::files::Sha;
use crate::{Folder, Submission};

type Deliver = dyn Fn(&Answers) -> io::Result<()> + Send + Sync;

/// One open form.
#[derive(Clone)]
pub struct Ticket {
    /// What is asked.
    pub form: Arc<Form>,
    pub(crate) folder: Folder,
    deliver: Arc<Deliver>,
    /// The fingerprint of the submission that was taken.
    taken: Arc<OnceLock<Sha>>,
    pub(crate) is_watched: bool,
    /// Set by `finish`.
    sequel: watch::Sender<Option<Option<String>>>,
    outcome: watch::Sender<Option<Outcome>>,
}

/// How an asking ended. Each has one outcome, which the page and the asker both hear.
#[derive(Clone)]
pub enum Outcome {
    /// The asker has these checked answers.
    Answered(Answers),
    /// The person answered, but the asker could not take the answers, for this cause.
    Undelivered(String),
    /// The asker stopped waiting.
    Withdrawn(Closing),
}

/// Why an asker stopped waiting, as the page tells the person.
#[derive(Clone, Copy, PartialEq)]
pub enum Closing {
    /// The time ran out, or the program no longer wants to know.
    Unanswered,
    /// The person has answered in another way.
    AnsweredElsewhere,
}

impl From<Closing> for NotTaken {
    fn from(closing: Closing) -> Self {
        match closing {
            Closing::Unanswered => Self::Undelivered,
            Closing::AnsweredElsewhere => Self::Answered,
        }
    }
}

/// Why answers were not taken.
pub enum NotTaken {
    /// They do not fit the form.
    BadAnswers(Problems),
    /// Other answers came first.
    Answered,
    /// Nobody is waiting for them.
    Undelivered,
    /// Their files could not be written, for this cause. The form stays open.
    FilesNotSaved(io::Error),
}

impl NotTaken {
    /// The pages have a sentence for each.
    pub fn code(&self) -> &'static str {
        match self {
            Self::BadAnswers(_) => "bad_answers",
            Self::Answered => "answered",
            Self::Undelivered => "undelivered",
            Self::FilesNotSaved(_) => "files_not_saved",
        }
    }
}

impl Ticket {
    /// The person is told that their answers have arrived only once their files are in `folder`, and `deliver` has taken
    /// them.
    pub fn new(
        form: Form,
        folder: Folder,
        deliver: impl Fn(&Answers) -> io::Result<()> + Send + Sync + 'static,
    ) -> Self {
        Self {
            form: Arc::new(form),
            folder,
            deliver: Arc::new(deliver),
            taken: Arc::default(),
            is_watched: false,
            sequel: watch::Sender::new(None),
            outcome: watch::Sender::new(None),
        }
    }

    /// Has the page hold a request open, so that it learns at once when the form is withdrawn. A browser allows one
    /// server only a few such requests, so this is for a server that has one form at a time. The page also waits for
    /// [`Self::finish`] before it thanks the person.
    pub fn watched(self) -> Self {
        Self {
            is_watched: true,
            ..self
        }
    }

    /// Says that the asker is done with the answers. `sequel` is the address of a form that asks the person again.
    pub fn finish(&self, sequel: Option<String>) {
        self.sequel.send_replace(Some(sequel));
    }

    pub(crate) async fn sequel(&self) -> Option<String> {
        if !self.is_watched {
            return None;
        }
        let mut changes = self.sequel.subscribe();
        changes.wait_for(Option::is_some).await.ok()?.clone().flatten()
    }

    /// Checks and delivers answers. `bytes` are those of their files. The same may come again, as after a lost reply.
    pub fn submit(&self, json: &Json, bytes: Vec<u8>) -> Result<(), NotTaken> {
        let submission = Submission::check(&self.form, json, bytes).map_err(NotTaken::BadAnswers)?;
        let outcome = self.end_with(|| {
            let answers = self.folder.save(&submission).map_err(NotTaken::FilesNotSaved)?;
            _ = self.taken.set(submission.fingerprint());
            Ok::<_, NotTaken>(match (self.deliver)(&answers) {
                Ok(()) => Outcome::Answered(answers),
                Err(error) => Outcome::Undelivered(error.to_string()),
            })
        });
        match outcome? {
            Outcome::Answered(_) if self.taken.get() == Some(&submission.fingerprint()) => Ok(()),
            Outcome::Answered(_) => Err(NotTaken::Answered),
            Outcome::Undelivered(_) => Err(NotTaken::Undelivered),
            Outcome::Withdrawn(closing) => Err(closing.into()),
        }
    }

    /// Waits for the outcome. Dropping the wait loses nothing, and a later one gives the same outcome.
    pub async fn outcome(&self) -> Outcome {
        let mut changes = self.outcome.subscribe();
        let outcome = changes
            .wait_for(Option::is_some)
            .await
            .ok()
            .and_then(|outcome| outcome.clone());
        outcome.expect("this ticket keeps the channel open")
    }

    /// Whether someone is waiting for the outcome just now.
    pub fn is_awaited(&self) -> bool {
        self.outcome.receiver_count() > 0
    }

    /// Stops taking answers. Those that came a moment before are the outcome all the same.
    pub fn withdraw(&self, closing: Closing) -> Outcome {
        let Ok(outcome) = self.end_with(|| Ok::<_, Infallible>(Outcome::Withdrawn(closing)));
        outcome
    }

    /// The answers that were taken, if any.
    pub fn delivered(&self) -> Option<Answers> {
        match self.outcome.borrow().as_ref()? {
            Outcome::Answered(answers) => Some(answers.clone()),
            Outcome::Undelivered(_) | Outcome::Withdrawn(_) => None,
        }
    }

    /// The first caller who does not fail decides, and every caller hears that decision.
    fn end_with<E>(&self, decide: impl FnOnce() -> Result<Outcome, E>) -> Result<Outcome, E> {
        let mut decided = Ok(Outcome::Withdrawn(Closing::Unanswered));
        self.outcome.send_if_modified(|outcome| {
            decided = outcome.clone().map_or_else(decide, Ok);
            *outcome = decided.as_ref().ok().cloned();
            outcome.is_some()
        });
        decided
    }
}
