//! Why a request is turned down. Handlers return one; the guard words it for the client.

use aqf_form::{Problem, Problems};
use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use serde_json::json;

use crate::ids::Id;
use crate::{Language, NotTaken, page};

#[derive(Clone, Debug)]
pub(crate) struct Rejection {
    status: StatusCode,
    code: &'static str,
    /// Its sentence is under `rejected_` and this.
    sentence: &'static str,
    problems: Option<Box<Problems>>,
    /// What the server holds, for a client that expected something else: a newer form, or earlier answers.
    current: Option<Box<serde_json::Value>>,
    /// The response that an earlier try of the same request stored.
    answer_id: Option<Id>,
    /// For the operator's log, never for the client.
    cause: Option<Box<(&'static str, String)>>,
}

#[derive(Serialize)]
struct ErrorReply {
    error: &'static str,
    message: &'static str,
    problems: Vec<Problem>,
    #[serde(skip_serializing_if = "Option::is_none")]
    current: Option<Box<serde_json::Value>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    answer_id: Option<Id>,
}

impl Rejection {
    pub const NOT_FOUND: Self = Self::new(StatusCode::NOT_FOUND, "not_found");

    pub const fn new(status: StatusCode, code: &'static str) -> Self {
        Self {
            status,
            code,
            sentence: code,
            problems: None,
            current: None,
            answer_id: None,
            cause: None,
        }
    }

    pub fn no_form() -> Self {
        Self {
            sentence: "no_form",
            ..Self::NOT_FOUND
        }
    }

    pub fn closed_after_answering(answer_id: Id) -> Self {
        Self {
            sentence: "closed_after_answering",
            answer_id: Some(answer_id),
            ..Self::conflict("closed")
        }
    }

    pub const fn conflict(code: &'static str) -> Self {
        Self::new(StatusCode::CONFLICT, code)
    }

    pub const fn forbidden(code: &'static str) -> Self {
        Self::new(StatusCode::FORBIDDEN, code)
    }

    pub const fn invalid(code: &'static str) -> Self {
        Self::new(StatusCode::UNPROCESSABLE_ENTITY, code)
    }

    pub fn because(self, problems: Problems) -> Self {
        Self {
            problems: Some(problems.into()),
            ..self
        }
    }

    pub fn with_current(self, current: serde_json::Value) -> Self {
        Self {
            current: Some(current.into()),
            ..self
        }
    }

    pub fn bad_form(problems: Problems) -> Self {
        Self::invalid("bad_form").because(problems)
    }

    pub fn corrupt_form(cause: String) -> Self {
        Self {
            cause: Some(("log_unreadable", cause).into()),
            ..Self::new(StatusCode::INTERNAL_SERVER_ERROR, "corrupt_form")
        }
    }

    /// The person can try again later, or without the files.
    pub fn files_not_saved(cause: impl ToString) -> Self {
        Self {
            cause: Some(("log_files", cause.to_string()).into()),
            ..Self::new(StatusCode::INSUFFICIENT_STORAGE, "files_not_saved")
        }
    }

    pub fn log(&self, language: Language) {
        if let Some((key, cause)) = self.cause.as_deref() {
            log(language, key, cause);
        }
    }

    pub fn worded(self, language: Language, as_page: bool) -> Response {
        self.log(language);
        let message = language.text(&format!("rejected_{}", self.sentence));
        let body = if as_page {
            page::NOTICE.with(&json!({ "lang": language, "code": self.sentence, "message": message }))
        } else {
            let problems = self.problems.map_or_else(Vec::new, |problems| problems.0);
            Json(ErrorReply {
                error: self.code,
                message,
                problems,
                current: self.current,
                answer_id: self.answer_id,
            })
            .into_response()
        };
        (self.status, body).into_response()
    }
}

/// Unlike `eprintln!`, survives a full disk under the log.
pub(crate) fn log(language: Language, key: &'static str, detail: &str) {
    use std::io::Write;
    _ = writeln!(std::io::stderr(), "{}: {detail}", language.text(key));
}

impl From<std::io::Error> for Rejection {
    fn from(error: std::io::Error) -> Self {
        Self {
            cause: Some(("log_storage", error.to_string()).into()),
            ..Self::new(StatusCode::INTERNAL_SERVER_ERROR, "storage")
        }
    }
}

impl From<NotTaken> for Rejection {
    fn from(cause: NotTaken) -> Self {
        let code = cause.code();
        match cause {
            NotTaken::BadAnswers(problems) => Self::invalid(code).because(problems),
            NotTaken::Answered => Self::conflict(code),
            NotTaken::Undelivered => Self::new(StatusCode::GONE, code),
            NotTaken::FilesNotSaved(error) => Self::files_not_saved(error),
        }
    }
}

impl IntoResponse for Rejection {
    fn into_response(self) -> Response {
        (self.status, axum::Extension(self)).into_response()
    }
}
