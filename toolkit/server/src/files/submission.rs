//! Checks the bytes of files against the answers that list them.

use std::io::{self, Read, Write};

use aqf_form::types::{Accept, MAX_FILE_BYTES, SentFile};
use aqf_form::{Answers, Control, FaultCode, Field, FieldKind, Form, Problem, ProblemCode, Problems};
use serde_json::Value as Json;
use sha2::{Digest, Sha256};

use super::kinds::{Raster, other_type};

/// A JPEG may give its size only after its metadata.
const HEADER_BYTES: u64 = 1 << 20;

/// The SHA-256 hash of a file.
pub(crate) type Sha = [u8; 32];

/// Checked answers, with the bytes of their files in memory.
#[derive(Clone)]
pub struct Submission {
    /// Their files have no paths yet.
    pub answers: Answers,
    pub(super) bytes: Vec<u8>,
    hashes: Vec<Sha>,
}

impl Submission {
    /// `bytes` holds the files one after another. Anything after the last one is padding.
    pub fn check(form: &Form, json: &Json, bytes: Vec<u8>) -> Result<Self, Problems> {
        let mut answers = form.check_answers(json)?;
        let hashes = check_files(form, &mut answers, &mut bytes.as_slice())?;
        Ok(Self { answers, bytes, hashes })
    }

    /// Equal for two submissions that say the same and hold the same bytes.
    pub(crate) fn fingerprint(&self) -> Sha {
        let hash = Sha256::new_with_prefix(self.answers.to_string());
        hash.chain_update(self.hashes.concat()).finalize().into()
    }
}

/// Copies the bytes of the file that comes next in `source`.
pub(crate) fn copy_next(file: &SentFile, source: &mut impl Read, target: &mut impl Write) -> io::Result<()> {
    if io::copy(&mut source.take(file.size), target)? < file.size {
        return Err(io::ErrorKind::UnexpectedEof.into());
    }
    Ok(())
}

/// Reads a file, and gives its hash and the safe picture that it is, if any.
fn inspect(file: &SentFile, source: &mut impl Read) -> io::Result<(Sha, Option<Raster>)> {
    let (mut header, mut hash) = (Vec::new(), Sha256::new());
    source.take(file.size.min(HEADER_BYTES)).read_to_end(&mut header)?;
    copy_next(file, &mut header.as_slice().chain(source), &mut hash)?;
    Ok((
        hash.finalize().into(),
        Raster::of(&header).filter(Raster::is_safe_to_show),
    ))
}

fn takes_only_pictures(field: &Field) -> bool {
    matches!(&field.kind, FieldKind::Control(Control::File(file)) if file.accept == Some(Accept::Image))
}

/// Checks that `source` holds the files that checked answers list, and that each is of a kind that its question takes.
/// Corrects their types, and gives their hashes.
pub(crate) fn check_files(form: &Form, answers: &mut Answers, source: &mut impl Read) -> Result<Vec<Sha>, Problems> {
    if answers.files().next().is_none() {
        return Ok(Vec::new());
    }
    if answers.files().fold(0, |sum: u64, file| sum.saturating_add(file.size)) > MAX_FILE_BYTES as u64 {
        let message = "The files come to more than 20 MB.";
        return Err(Problem::new(ProblemCode::TooLarge, "/answers", message).into());
    }
    let (expanded, mut hashes) = (form.expanded(), Vec::new());
    for (place, answer) in answers.answers.iter_mut().enumerate() {
        for (index, file) in answer.entry.files.iter_mut().enumerate() {
            let problem = |code, cause: &str| {
                let message = format!("{} {cause}.", Json::from(answer.id.as_str()));
                Problem::new(code, format!("/answers/{place}/files/{index}"), message)
            };
            let (hash, raster) = inspect(file, source)
                .map_err(|_| problem(ProblemCode::MissingAnswer, "lists a file whose bytes did not come"))?;
            let mut fields = expanded.fields().iter();
            if raster.is_none() && fields.any(|field| field.id == answer.id && takes_only_pictures(field)) {
                return Err(problem(ProblemCode::Fault(FaultCode::NotImage), FaultCode::NotImage.cause()).into());
            }
            file.media_type = raster.map_or_else(|| other_type(&file.media_type), |raster| raster.media_type.into());
            hashes.push(hash);
        }
    }
    Ok(hashes)
}
