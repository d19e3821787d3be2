//! Edits a saved form so that its answers stay with the questions and options that they were given to.

use aqf_form::Form;
use serde_json::{Value as Json, json};

use super::columns::Columns;
use super::definition::{Written, questions_of, rename};
use super::form_file::{Revised, StoredForm, question_ids};
use super::history::{Known, Votes, history, keep_answered};
use super::matching::{Matching, names_for};
use crate::ids::derived_hex;
use crate::rejection::Rejection;

/// What a client asks a form to become.
pub(crate) struct Edit<'a> {
    pub form: &'a Form,
    pub admin_email: &'a str,
    /// The revision that the client started from.
    pub base: u64,
    /// Identifies the request, so that its second try can amend the first.
    pub retry_key: &'a str,
    pub matching: Matching,
}

impl StoredForm {
    fn history(&self, votes: &Votes) -> Vec<Known> {
        history(&self.questions(), &self.file.removed_questions(), votes)
    }

    /// The questions, options and rows that have answers, removed ones included.
    pub fn answered(&self, votes: &Votes) -> Vec<Known> {
        let mut known = self.history(votes);
        keep_answered(&mut known);
        known
    }

    /// The definition of `given`, in which whatever matches this form has the id or value that holds its answers.
    pub fn matched(&self, given: &Form, votes: &Votes) -> Json {
        let mut questions = questions_of(given);
        let names = names_for(&questions, &self.history(votes), Matching::ByIdOrText, &str::to_owned);
        rename(&mut questions, &names);
        let mut definition = json!(given);
        definition["questions"] = json!(questions);
        definition
    }

    pub fn edited(self, edit: &Edit, votes: &Votes) -> Result<Revised, Rejection> {
        let known = self.history(votes);
        let mut questions = questions_of(edit.form);
        // A new id follows from the request alone, so that a retry gives the same one.
        let new_id = |given_id: &str| format!("q_r{}_{}", edit.base, derived_hex(given_id, 8));
        let names = names_for(&questions, &known, edit.matching, &new_id);
        let question_ids = question_ids(&questions, &names);
        for question in &mut questions {
            // Where the client used one of the server's ids, the author's id is still the earlier one.
            let saved = known.iter().find(|known| known.id == question.id);
            question.given_id = saved.map_or(Some(question.id.clone()), |saved| saved.given_id.clone());
        }
        rename(&mut questions, &names);

        let earlier = [self.questions(), self.file.removed_questions()].concat();
        let mut stored = self.file.with_content(edit.form, &questions, edit.admin_email)?;
        let removed = still_needed(earlier, &stored);
        stored.file.note_edit(&removed, edit.retry_key);
        Ok(Revised { stored, question_ids })
    }
}

/// The earlier versions of questions that have a column or a value which no later version has. Results need their labels.
fn still_needed(mut earlier: Vec<Written>, edited: &StoredForm) -> Vec<Written> {
    let mut columns = Columns::of(&edited.form);
    earlier.iter_mut().for_each(Written::drop_conditions);
    earlier.retain(|question| question.alone().is_some_and(|form| columns.add_removed(&form)));
    earlier
}
