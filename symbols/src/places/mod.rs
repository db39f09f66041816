//! The kinds of place where a PDB can be. Each offers candidates, and none judges them.

mod folder;
mod index;
mod pointer;
mod single_file;
mod store;

use std::path::{Path, PathBuf};

use etlq_core::{Cancelled, Progress};

pub(crate) use self::folder::Folder;
pub(crate) use self::index::Index;
pub(crate) use self::single_file::SingleFile;
pub(crate) use self::store::Store;
use crate::candidate::Candidate;
use crate::id::PdbId;
use crate::problem::Problem;
#[cfg(feature = "server")]
use crate::server::Server;

#[derive(Debug)]
pub(crate) struct Place {
    pub(crate) source: Source,
    /// The stores that get a copy of what is found here.
    pub(crate) caches: Vec<PathBuf>,
}

#[derive(Debug)]
pub(crate) enum Source {
    File(SingleFile),
    Folder(Folder),
    Store(Store),
    /// What travels with the traces.
    Companions(Index),
    #[cfg(feature = "server")]
    Server(Server),
}

impl Source {
    pub(crate) fn is_server(&self) -> bool {
        !matches!(self, Self::File(_) | Self::Folder(_) | Self::Store(_) | Self::Companions(_))
    }

    pub(crate) fn file(&self) -> Option<&Path> {
        if let Self::File(file) = self { Some(file.path()) } else { None }
    }

    pub(crate) fn candidates(
        &self,
        id: &PdbId,
        progress: &Progress,
        problems: &mut Vec<Problem>,
    ) -> Result<Vec<Candidate>, Cancelled> {
        Ok(match (self, id.key()) {
            (Self::File(file), _) => Vec::from_iter(file.candidate(id, progress, problems)?),
            (_, None) => Vec::new(),
            (Self::Folder(folder), Some(key)) => folder.candidates(key, problems),
            (Self::Store(store), Some(key)) => store.candidates(key, problems),
            (Self::Companions(index), Some(key)) => index.candidates(key),
            #[cfg(feature = "server")]
            (Self::Server(server), Some(key)) => {
                Vec::from_iter(server.download(key, progress, problems)?)
            }
        })
    }

    pub(crate) fn loose_pdbs(&self, problems: &mut Vec<Problem>) -> Vec<Candidate> {
        match self {
            Self::File(file) => vec![Candidate::at(file.path())],
            Self::Folder(folder) => folder.loose_pdbs(problems),
            Self::Companions(index) => index.loose_pdbs(),
            _ => Vec::new(),
        }
    }
}
