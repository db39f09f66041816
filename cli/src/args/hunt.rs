//! The arguments of `etlq hunt`.

use std::path::PathBuf;

use etlq_session::HuntFiles;

use super::search::Search;

#[derive(Debug, clap::Args)]
pub(crate) struct HuntArgs {
    #[command(flatten)]
    pub(crate) search: Search,

    #[command(flatten)]
    pub(crate) files: HuntFileArgs,

    /// List each rule with whether it could have matched, in place of the matches
    #[arg(long, help_heading = "Hunt", conflicts_with_all = ["count", "query", "query_file"])]
    pub(crate) coverage: bool,

    /// Print the built-in log sources, as a model for --sources
    #[arg(long, help_heading = "Hunt", hide_short_help = true)]
    pub(crate) show_sources: bool,

    /// Print only the number of rows
    #[arg(short, long, help_heading = "Output")]
    pub(crate) count: bool,
}

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Hunt")]
pub(crate) struct HuntFileArgs {
    /// Sigma rules: a file, a folder or a zip; repeatable
    #[arg(long, value_name = "PATH")]
    rules: Vec<PathBuf>,

    /// Indicators, one on each line or as CSV with a header; repeatable
    ///
    /// Addresses, networks, domains, URLs, paths, file names and hashes. They may be defanged.
    #[arg(long, value_name = "FILE")]
    iocs: Vec<PathBuf>,

    /// YAML that maps more log sources of rules to events; repeatable
    #[arg(long, value_name = "FILE", requires = "rules")]
    sources: Vec<PathBuf>,
}

impl HuntFileArgs {
    /// `None` if there are neither rules nor indicators.
    pub(crate) fn files(&self) -> Option<HuntFiles> {
        let Self { rules, iocs, sources } = self;
        (rules.len() + iocs.len() > 0).then(|| HuntFiles {
            rules: rules.clone(),
            indicators: iocs.clone(),
            sources: sources.clone(),
        })
    }
}
