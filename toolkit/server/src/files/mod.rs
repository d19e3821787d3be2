//! Files from the person. Whichever way they come, they are checked and named here.
//!
//! They are sent as the answer JSON on one line, followed by each file's bytes in the order in which the answers list
//! them.

mod folder;
mod kinds;
mod submission;
mod upload;

pub use folder::Folder;
pub use kinds::Raster;
pub(crate) use kinds::{extension_of, is_raster_type};
pub use submission::Submission;
pub(crate) use submission::{Sha, check_files, copy_next};
pub(crate) use upload::{Upload, is_upload};
