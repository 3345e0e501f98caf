//! `mkdir`, `mktemp`, `touch` and `rm`. Like a redirection, they change only what the script itself then sees.

use super::Interpreter;
use super::builtins::{Builtin, Done};
use super::streams::PLAN_FOLDER;
use crate::plan::error::SKIP_ADVICE;
use crate::plan::shell::text::options::GetoptArguments;

pub(super) fn mkdir(interpreter: &mut Interpreter, builtin: &Builtin) -> Done {
    let options = GetoptArguments::parse("mkdir", builtin.arguments, "pvm:", &[("parents", 'p')])?;
    for path in &options.operands {
        if !options.has('p') && interpreter.list_folder(path).is_some() {
            interpreter.status = 1;
        }
        interpreter.make_folder(path);
    }
    Ok(())
}

pub(super) fn mktemp(interpreter: &mut Interpreter, builtin: &Builtin) -> Done {
    let options = GetoptArguments::parse("mktemp", builtin.arguments, "dt", &[("directory", 'd')])?;
    let number = interpreter.spent.commands.to_string();
    let path = match options.operands.first().filter(|_| !options.has('t')) {
        Some(template) => template.replacen("XXX", &number, 1),
        None => format!("/tmp/tmp.{number}"),
    };
    match options.has('d') {
        true => interpreter.make_folder(&path),
        false => drop(interpreter.open_for_writing(&path, false)),
    }
    interpreter.write(1, &(path + "\n"))
}

pub(super) fn touch(interpreter: &mut Interpreter, builtin: &Builtin) -> Done {
    let paths = GetoptArguments::parse("touch", builtin.arguments, "", &[])?.operands;
    paths.iter().for_each(|path| drop(interpreter.open_for_writing(path, true)));
    Ok(())
}

fn rm_options(arguments: &[String]) -> Result<GetoptArguments, String> {
    GetoptArguments::parse("rm", arguments, "frRv", &[("force", 'f'), ("recursive", 'r')])
}

pub(super) fn check_rm(arguments: &[String]) -> Done {
    rm_options(arguments).map(drop)
}

pub(super) fn rm(interpreter: &mut Interpreter, builtin: &Builtin) -> Done {
    let options = rm_options(builtin.arguments)?;
    for path in &options.operands {
        // A file elsewhere may be a static pod's manifest, or a kubelet's configuration.
        let resolved = interpreter.resolve(path);
        let is_near = !resolved.starts_with('/') || resolved.starts_with("/tmp/") || path.starts_with(PLAN_FOLDER);
        if !is_near && !interpreter.streams.has_made(&resolved) {
            return Err(format!("`rm` is understood only for the script's own files, not {path}; {SKIP_ADVICE}"));
        }
        let is_folder = interpreter.list_folder(path).is_some();
        if is_folder && !options.has('r') && !options.has('R') {
            interpreter.status = 1;
        } else if is_folder || interpreter.read_all(path).is_ok() {
            interpreter.streams.remove(resolved);
        } else if !options.has('f') {
            interpreter.status = 1;
        }
    }
    Ok(())
}
