//! Standard output, standard error, and files that are written whole or not at all.

use std::fs;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use super::Failure;
use crate::util::sanitize::sanitize_lines;

/// Something that writes the whole of an output.
type Content<'a> = &'a dyn Fn(&mut dyn Write) -> io::Result<()>;

/// A reader that stops early, as `head` does, is no error and leaves the exit status alone.
pub(super) fn print(write: Content<'_>) -> Result<(), Failure> {
    let mut out = BufWriter::new(io::stdout().lock());
    match write(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(format!("cannot write to standard output: {error}").into())
        }
        _ => Ok(()),
    }
}

pub(super) fn print_text(text: &str) -> Result<(), Failure> {
    print(&|out| out.write_all(text.as_bytes()))
}

/// To standard error, without the control characters that input could smuggle in.
pub(super) fn say(message: &str) {
    // With standard error gone there is nowhere left to complain.
    writeln!(io::stderr(), "{}", sanitize_lines(message)).ok();
}

pub(super) fn warn(message: &str) {
    say(&format!("warning: {message}"));
}

pub(super) fn wants_colour() -> bool {
    io::stdout().is_terminal()
        && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
        && std::env::var_os("TERM").is_none_or(|terminal| terminal != "dumb")
}

/// Refuses a path that cannot take an output, so that no long job is done for nothing.
pub(super) fn check_destination(path: &Path, inputs: &[PathBuf]) -> Result<(), Failure> {
    let existing = path.canonicalize().ok();
    let cause = if existing.is_some() && inputs.iter().any(|input| input.canonicalize().ok() == existing) {
        "it is one of the inputs"
    } else if path.is_dir() {
        "it is a folder"
    } else if !folder_of(path).is_dir() {
        "its folder does not exist"
    } else {
        return Ok(());
    };
    Err(format!("cannot write {}: {cause}", path.display()).into())
}

pub(super) fn write_file(path: &Path, inputs: &[PathBuf], write: Content<'_>) -> Result<(), Failure> {
    check_destination(path, inputs)?;
    replace(path, write).map_err(|error| format!("cannot write {}: {error}", path.display()).into())
}

pub(super) fn write_text(path: &Path, inputs: &[PathBuf], text: &str) -> Result<(), Failure> {
    write_file(path, inputs, &|out| out.write_all(text.as_bytes()))
}

fn replace(path: &Path, write: Content<'_>) -> io::Result<()> {
    // Made before any file is, so that Ctrl-C during a long rendering leaves no draft behind.
    let mut content = Vec::new();
    write(&mut content)?;
    let fill = |mut file: &fs::File| file.write_all(&content);
    let existing = fs::metadata(path).ok();
    if existing.as_ref().is_some_and(|metadata| !metadata.is_file()) {
        // A pipe or a device cannot be renamed over.
        return fill(&fs::OpenOptions::new().write(true).open(path)?);
    }
    // Through a symbolic link it is the target that is replaced.
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    // Made as any other file is, since a temporary one would be readable by its owner alone.
    let draft =
        tempfile::Builder::new().prefix(".rehearse-").make_in(folder_of(&path), |at| fs::File::create_new(at))?;
    if let Some(metadata) = existing {
        draft.as_file().set_permissions(metadata.permissions())?;
    }
    fill(draft.as_file())?;
    draft.as_file().sync_all()?;
    draft.persist(&path).map(drop).map_err(|failure| failure.error)
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_write_that_fails_half_way_leaves_the_old_file_and_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("out.json");
        fs::write(&path, "old").unwrap();
        let half = |out: &mut dyn Write| out.write_all(&[0; 100_000]).and(Err(io::Error::other("disk full")));
        assert!(write_file(&path, &[], &half).unwrap_err().to_string().contains("disk full"));
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    }
}
