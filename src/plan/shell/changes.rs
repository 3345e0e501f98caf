//! What a part of a plan would do, told without running it: above all, whether it would change the cluster.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::{DefaultHasher, Hash, Hasher};

use super::sketch::{Nowhere, ShellView, Sketcher};
use super::syntax::{self, Form, Node, Part, Redirect, Redirection};
use super::wrapper::{self, Inner, Wrapped, program_name};
use super::{check, mentions};
use crate::model::Name;
use crate::plan::kubectl::{self, Outline, Weight};
use crate::plan::{external, limits, quoted_words, unknown};

const SHELLS: [&str; 6] = ["bash", "sh", "zsh", "dash", "ksh", "ash"];

/// A command that would change the cluster.
#[derive(Clone, Debug)]
pub(super) struct Change {
    /// The command of the surveyed part that makes it, or that calls what does.
    pub through: Option<Node>,
    pub outline: Outline,
    /// Its [`fingerprint`], if all its words are known.
    pub fingerprint: Option<u64>,
    /// The nodes that it names, if it is kubectl.
    pub nodes: Vec<Name>,
    /// It stands in a list of commands that ends by giving up, as an error handler does.
    pub before_giving_up: bool,
    /// It stands in a function that the surveyed commands define and do not call.
    pub is_dormant: bool,
}

/// How a variable is set. Of several ways, the later one here is the one that matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Setting {
    /// To what a command prints, or to input.
    Fetched,
    /// To more than it held.
    Extended,
    Replaced,
}

/// What some commands would do.
#[derive(Debug, Default)]
pub(super) struct Survey {
    pub changes: Vec<Change>,
    /// Every simple command that is not kubectl, bare of its wrappers, with the host that they give it.
    pub programs: Vec<(Option<String>, Vec<String>)>,
    pub has_kubectl: bool,
    /// It runs a command whose very name is unknown, or a script that cannot be read.
    pub has_opaque: bool,
    /// It runs a program that is no part of the shell, no filter and not kubectl.
    pub has_foreign: bool,
    pub functions: BTreeSet<String>,
    pub variables_read: BTreeSet<String>,
    pub variables_set: BTreeMap<String, Setting>,
    pub sets_trap: bool,
    pub files_written: BTreeSet<String>,
    /// What it prints, as far as that is written out.
    pub printed: String,
    /// Which of `return`, `exit`, `break` and `continue` it holds.
    pub jumps: BTreeSet<String>,
    /// How many commands were looked at.
    pub commands: usize,
}

/// How far a survey looks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reach {
    /// At the commands as written. It finds no changes.
    Text,
    /// Also into the functions, files and text that they run.
    Calls,
}

/// Tells equal commands from others. `host` is where it runs, unless it is kubectl.
pub(super) fn fingerprint(host: Option<&str>, words: &[String]) -> u64 {
    let mut hasher = DefaultHasher::new();
    host.hash(&mut hasher);
    // How long a command would wait does not make it another change.
    words.iter().filter(|word| !word.starts_with("--timeout=")).for_each(|word| word.hash(&mut hasher));
    hasher.finish()
}

/// Whether this shell text holds a command that changes a cluster. It need not parse.
pub(in crate::plan) fn holds_change(text: &str) -> bool {
    let mut surveyor = Surveyor::new(&Nowhere, Reach::Calls);
    surveyor.text(text);
    !surveyor.finish().changes.is_empty()
}

/// Whether the commands end with `exit` or `return` and a failing status, themselves or in a function.
pub(super) fn gives_up(commands: &[&Node], around: &dyn ShellView) -> bool {
    let mut last = commands.last().map(|it| Node::clone(it));
    let mut is_called = false;
    for _ in 0..limits::NESTING {
        let Some(command) = last else { break };
        last = match (&command.form, command.program()) {
            (Form::Sequence(_) | Form::Redirected(..), _) => command.inner().pop().cloned(),
            (Form::Simple(_, words), Some(name)) if name == "exit" || name == "return" && !is_called => {
                return words.get(1).is_some_and(|status| status.literal().as_deref() != Some("0"));
            }
            (_, Some(name)) => {
                is_called = true;
                around.function(&name)
            }
            _ => None,
        };
    }
    false
}

/// A survey under way.
pub(super) struct Surveyor<'a> {
    pub sketcher: Sketcher<'a>,
    /// What standard input holds, if anything is known of it.
    pub input: Option<String>,
    found: Survey,
    reach: Reach,
    /// Those that the surveyed commands define.
    functions: BTreeMap<String, Node>,
    /// For each of them, the surveyed command through which it is defined.
    definitions: BTreeMap<String, Node>,
    /// The functions being followed.
    calling: Vec<String>,
    /// The text that the commands have handled, which one that cannot be told may be made from.
    said: String,
    through: Option<Node>,
    host: Option<String>,
    before_giving_up: bool,
    depth: usize,
}

impl<'a> Surveyor<'a> {
    pub fn new(around: &'a dyn ShellView, reach: Reach) -> Self {
        Self {
            sketcher: Sketcher::new(around),
            input: None,
            found: Survey::default(),
            reach,
            functions: BTreeMap::new(),
            definitions: BTreeMap::new(),
            calling: Vec::new(),
            said: String::new(),
            through: None,
            host: None,
            before_giving_up: false,
            depth: 0,
        }
    }

    /// What comes after the surveyed commands may call the functions that they define.
    pub fn finish(mut self) -> Survey {
        let (changes, programs) = (self.found.changes.len(), self.found.programs.len());
        let mut followed = self.found.functions.clone();
        while let Some(name) = self.functions.keys().find(|name| !followed.contains(*name)).cloned() {
            self.through = self.definitions.get(&name).cloned();
            let body = self.functions[&name].clone();
            let (called, jumps) = (self.found.functions.clone(), self.found.jumps.clone());
            self.with_arguments(&[unknown::WORD.to_owned()], &mut |this| this.command(&body));
            (self.found.functions, self.found.jumps) = (called, jumps);
            followed.insert(name);
        }
        self.found.changes[changes..].iter_mut().for_each(|change| change.is_dormant = true);
        self.found.programs.truncate(programs);
        self.found
    }

    /// Commands that would run one after another.
    pub fn list(&mut self, commands: &[&Node]) {
        let outer = self.before_giving_up;
        self.before_giving_up |= self.reach == Reach::Calls && gives_up(commands, self.sketcher.around);
        commands.iter().for_each(|command| self.command(command));
        self.before_giving_up = outer;
    }

    /// What is too long or too deep to look at might hold anything.
    fn deeper(&mut self, look: &mut dyn FnMut(&mut Self)) {
        self.found.commands += 1;
        if self.found.commands > limits::SURVEYED_COMMANDS || self.depth > 3 * limits::NESTING {
            if self.found.changes.is_empty() && self.reach == Reach::Calls {
                self.change(Weight::Removes, None);
            }
            return;
        }
        self.depth += 1;
        look(self);
        self.depth -= 1;
    }

    pub fn command(&mut self, command: &Node) {
        let is_outermost = self.through.is_none() && command.inner().is_empty();
        if is_outermost {
            self.through = Some(command.clone());
        }
        self.deeper(&mut |this| this.look_at(command));
        self.through.take_if(|_| is_outermost);
    }

    fn look_at(&mut self, command: &Node) {
        self.found.variables_read.extend(command.reads());
        for word in command.words().into_iter().filter(|_| command.substitutes) {
            word.visit(&mut |part| {
                if let Part::Substitution(body) | Part::Process(body) = part {
                    self.apart(body);
                }
            });
        }
        let is_local = matches!(&command.form, Form::Declare(it) if it.local && !self.calling.is_empty());
        let adds = command.assignments().iter().any(|it| it.append || it.index.is_some() || it.reads_itself);
        let setting = match command.substitutes || matches!(command.form, Form::Simple(..)) {
            _ if adds => Setting::Extended,
            true => Setting::Fetched,
            false => Setting::Replaced,
        };
        for name in command.sets().into_iter().filter(|_| !is_local) {
            let known = self.found.variables_set.entry(name).or_insert(setting);
            *known = setting.max(*known);
        }
        for word in command.words().into_iter().filter(|_| self.reach == Reach::Calls) {
            if self.said.len() < limits::SURVEYED_BYTES {
                self.said += &(word.outline(" ") + " ");
            }
        }
        match &command.form {
            Form::Assign(_) | Form::Declare(_) => {
                command.assignments().iter().for_each(|it| self.sketcher.assign(it));
                return;
            }
            Form::For(..) | Form::While(_) => self.forget_what_is_set_in(command),
            _ => command.sets().iter().for_each(|name| drop(self.sketcher.set(name, None))),
        }
        match &command.form {
            Form::Simple(_, words) => self.simple(&self.sketcher.fields(words)),
            Form::Directive(words) => self.directive(&self.sketcher.fields(words)),
            Form::Function(name, body) if self.reach == Reach::Calls => {
                self.functions.insert(name.clone(), body.clone());
                self.definitions.extend(self.through.clone().map(|through| (name.clone(), through)));
            }
            Form::Sequence(_) | Form::Subshell(_) | Form::Skipped(_) => self.list(&command.inner()),
            Form::Redirected(inner, redirects) => self.redirected(inner, redirects),
            Form::Pipeline(stages) => {
                let outer = self.input.clone();
                let mut printed = String::new();
                for stage in stages {
                    printed = self.apart(stage);
                    self.input = Some(printed.clone());
                }
                self.print(&printed);
                self.input = outer;
            }
            _ => {
                for inner in command.inner() {
                    self.list(&[inner]);
                    // It may not have run.
                    self.forget_what_is_set_in(inner);
                }
            }
        }
    }

    /// A loop's variables differ from one round to the next.
    fn forget_what_is_set_in(&mut self, command: &Node) {
        command.sets().iter().for_each(|name| drop(self.sketcher.set(name, None)));
        command.inner().into_iter().for_each(|inner| self.forget_what_is_set_in(inner));
    }

    /// Returns what the command prints, which goes elsewhere than the rest.
    fn apart(&mut self, command: &Node) -> String {
        let outer = std::mem::take(&mut self.found.printed);
        self.command(command);
        std::mem::replace(&mut self.found.printed, outer)
    }

    fn print(&mut self, text: &str) {
        if self.found.printed.len() + text.len() <= limits::SURVEYED_BYTES {
            self.found.printed += text;
        }
    }

    fn redirected(&mut self, inner: &Node, redirects: &[Redirect]) {
        let outer = self.input.clone();
        for redirect in redirects {
            match (&redirect.to, redirect.to.input().map(|word| self.sketcher.text(word))) {
                (Redirection::Write { path, .. }, _) => self.redirects_to(self.sketcher.text(path)),
                (Redirection::Read(_), Some(path)) if self.reach == Reach::Calls => {
                    self.input = self.sketcher.around.file(&path);
                }
                (_, Some(text)) => self.input = Some(text),
                (_, None) => {}
            }
        }
        let printed = self.apart(inner);
        if redirects.iter().all(|redirect| redirect.descriptor != 1) {
            self.print(&printed);
        }
        self.input = outer;
    }

    /// On a node, to write a file may be as much as any command does.
    fn redirects_to(&mut self, path: String) {
        if self.reach == Reach::Calls && self.host.is_some() && path.starts_with('/') && !path.starts_with("/dev/") {
            let words =
                if path == "/proc/sysrq-trigger" { vec!["reboot".into()] } else { vec!["tee".into(), path.clone()] };
            self.foreign(&words);
        }
        self.writes(path);
    }

    fn writes(&mut self, path: String) {
        self.found.files_written.extend(Some(path).filter(|path| !path.starts_with("/dev/")));
    }

    fn simple(&mut self, words: &[String]) {
        let Some((name, arguments)) = words.split_first() else { return };
        if let Some(text) = self.sketcher.around.alias(name).filter(|_| !self.calling.contains(name)) {
            self.calling.push(name.clone());
            self.text(&format!("{text} {}", quoted_words(arguments)));
            return drop(self.calling.pop());
        }
        let body = self.functions.get(name).cloned().or_else(|| self.sketcher.around.function(name));
        match body.filter(|_| !self.calling.contains(name)) {
            None => self.program(words),
            Some(_) if self.reach == Reach::Text => {}
            Some(body) => {
                self.found.functions.insert(name.clone());
                self.calling.push(name.clone());
                let jumps = self.found.jumps.clone();
                self.with_arguments(arguments, &mut |this| this.command(&body));
                self.found.jumps.retain(|jump| jump == "exit" || jumps.contains(jump));
                self.calling.pop();
            }
        }
    }

    fn with_arguments(&mut self, arguments: &[String], look: &mut dyn FnMut(&mut Self)) {
        let outer = self.sketcher.set("@", Some(arguments.to_vec()));
        look(self);
        self.sketcher.set("@", outer);
    }

    /// Anything but a function.
    pub fn program(&mut self, words: &[String]) {
        let Some((name, arguments)) = words.split_first() else { return };
        let mut operands = arguments.iter().filter(|word| !word.starts_with('-'));
        self.found.sets_trap |= name == "trap";
        match name.as_str() {
            "return" | "exit" | "break" | "continue" => drop(self.found.jumps.insert(name.clone())),
            "shift" => self.sketcher.shift(arguments.first().map_or(Some(1), |by| by.parse().ok())),
            "echo" | "printf" => self.print(&(arguments.join(" ") + "\n")),
            "touch" | "rm" | "tee" | "mkdir" => operands.for_each(|path| self.writes(path.clone())),
            _ if self.reach == Reach::Text => {}
            "cat" => {
                let text = operands.next().map_or(self.input.clone(), |path| self.sketcher.around.file(path));
                self.print(&text.unwrap_or_default());
            }
            "command" if arguments.first().is_some_and(|word| word.eq_ignore_ascii_case("-v")) => {}
            "command" | "exec" | "builtin" => return self.deeper(&mut |this| this.program(arguments)),
            "eval" => return self.text(&arguments.join(" ")),
            "trap" => return operands.take(1).for_each(|action| self.text(action)),
            "source" | "." => return self.script(arguments),
            _ if SHELLS.contains(&program_name(name)) => return self.shell(arguments),
            _ => match wrapper::unwrapped(words) {
                Some(wrapped) => return self.wrapped(&wrapped),
                None if kubectl::is_kubectl(name) => return self.kubectl(words),
                None if program_name(name).contains(unknown::is_mark) => match mentions::handed_on(words) {
                    Some(handed) => return self.deeper(&mut |this| this.program(&handed)),
                    None => self.opaque(arguments),
                },
                None if name.ends_with("awk")
                    && arguments.iter().any(|it| it.contains("system") || it.contains("sh\"")) =>
                {
                    self.opaque(&[])
                }
                None if check::is_known(name) => {}
                None => return self.foreign(words),
            },
        }
        if self.reach == Reach::Calls {
            self.found.programs.push((self.host.clone(), words.to_vec()));
        }
    }

    pub fn wrapped(&mut self, wrapped: &Wrapped) {
        self.found.has_foreign |= wrapped.repeats || !wrapped.hosts.is_empty();
        let outer = self.host.clone();
        let own = wrapped.hosts.is_empty().then(|| outer.clone());
        for host in wrapped.hosts.iter().cloned().map(Some).chain(own) {
            self.host = host;
            match &wrapped.inner {
                Inner::Words(words) => self.deeper(&mut |this| this.simple(words)),
                Inner::Text(text) => self.text(text),
                Inner::Input => self.shell(&[]),
                Inner::Nothing => {}
            }
        }
        self.host = outer;
    }

    fn shell(&mut self, arguments: &[String]) {
        let is_option =
            |at: &usize| arguments[*at].starts_with(['-', '+']) || *at > 0 && arguments[at - 1].ends_with('o');
        let (options, operands) = arguments.split_at((0..arguments.len()).take_while(is_option).count());
        let has = |letter| options.iter().any(|it| it.starts_with('-') && !it.starts_with("--") && it.contains(letter));
        match operands.split_first() {
            Some((text, rest)) if has('c') => {
                self.with_arguments(rest.get(1..).unwrap_or_default(), &mut |this| this.text(text));
            }
            Some(_) if !has('s') => self.script(operands),
            _ => match self.input.take() {
                Some(text) if text.trim().is_empty() => {
                    self.found.programs.push((self.host.clone(), vec![unknown::WORD.to_owned()]));
                    self.opaque(&[]);
                }
                Some(text) => self.with_arguments(operands, &mut |this| this.text(&text)),
                None => {}
            },
        }
    }

    /// A script's path, and then its arguments.
    fn script(&mut self, words: &[String]) {
        let Some((path, arguments)) = words.split_first() else { return };
        match self.sketcher.around.file(path) {
            Some(text) if arguments.is_empty() => self.text(&text),
            Some(text) => self.with_arguments(arguments, &mut |this| this.text(&text)),
            None => {
                self.found.has_foreign = true;
                self.found.programs.push((self.host.clone(), words.to_vec()));
                self.opaque(&[]);
            }
        }
    }

    fn text(&mut self, text: &str) {
        self.found.commands += text.len() / 100;
        if self.reach == Reach::Text {
            return;
        }
        self.deeper(&mut |this| match syntax::parse(text, 1) {
            Ok((tree, _)) => this.command(&tree),
            Err(_) => {
                let words: Vec<_> = text.split_whitespace().map(str::to_owned).collect();
                this.found.has_kubectl |= mentions::change(text);
                if mentions::change(text) {
                    this.change(Weight::Removes, None)
                } else {
                    this.opaque(&[])
                }
                this.found.programs.extend((!words.is_empty()).then(|| (this.host.clone(), words.clone())));
            }
        });
    }

    fn kubectl(&mut self, words: &[String]) {
        self.found.has_kubectl = true;
        let arguments = kubectl::without_adm(&words[1..]);
        let changes = kubectl::effect_of(&arguments).map(|effect| effect.changes());
        match (kubectl::outline(&arguments), mentions::handed_on(words)) {
            (_, Some(handed)) => self.deeper(&mut |this| this.program(&handed)),
            (Some(outline), _) => self.add_kubectl(outline, &arguments),
            _ if mentions::in_pod(words) => self.change(Weight::Removes, None),
            _ if changes == Some(true) => self.change(Weight::Edits, known_fingerprint(None, &arguments)),
            _ if changes == Some(false) => {}
            // A misspelt verb, or one that is not known yet.
            _ if !kubectl::has_verb(&arguments) && arguments.iter().any(|word| !word.starts_with('-')) => {
                self.found.has_opaque = true;
            }
            _ => {}
        }
    }

    fn foreign(&mut self, words: &[String]) {
        self.found.has_foreign = true;
        if let Some(handed) = mentions::handed_on(words) {
            return self.deeper(&mut |this| this.program(&handed));
        } else if external::may_change_cluster(words) {
            self.change(Weight::Removes, known_fingerprint(self.host.as_deref(), words));
        } else if words[0].ends_with(".sh") || self.is_shell_script(&words[0]) {
            return self.script(words);
        } else if mentions::hidden_change(words, self.input.as_deref(), self.sketcher.around).is_some() {
            self.found.has_kubectl = true;
            self.change(Weight::Removes, None);
        }
        self.found.programs.push((self.host.clone(), words.to_vec()));
    }

    fn is_shell_script(&self, path: &str) -> bool {
        let text = Some(path).filter(|path| path.contains('/')).and_then(|path| self.sketcher.around.file(path));
        text.is_some_and(|text| text.lines().next().is_some_and(|line| !line.starts_with("#!") || line.contains("sh")))
    }

    fn directive(&mut self, words: &[String]) {
        let restores = words.iter().any(|word| word == "node-up" || word == "--off");
        if self.reach == Reach::Calls {
            self.change(if restores { Weight::Restores } else { Weight::Removes }, known_fingerprint(None, words));
        }
    }

    /// A command that cannot be told. It may be kubectl under another name, with these arguments.
    fn opaque(&mut self, arguments: &[String]) {
        self.found.has_opaque = true;
        if let Some(outline) = kubectl::outline(arguments) {
            self.add_kubectl(outline, &kubectl::without_adm(arguments));
        } else if !kubectl::has_verb(arguments) && mentions::kubectl_change(&std::mem::take(&mut self.said)) {
            self.change(Weight::Removes, None);
        }
    }

    fn change(&mut self, weight: Weight, fingerprint: Option<u64>) {
        self.add(Outline { weight, closes_nodes: false, deletes: false }, fingerprint, Vec::new());
    }

    fn add_kubectl(&mut self, outline: Outline, arguments: &[String]) {
        self.add(outline, known_fingerprint(None, arguments), kubectl::nodes_named(arguments));
    }

    fn add(&mut self, outline: Outline, fingerprint: Option<u64>, nodes: Vec<Name>) {
        let (through, before_giving_up) = (self.through.clone(), self.before_giving_up);
        let change = Change { through, outline, fingerprint, nodes, before_giving_up, is_dormant: false };
        self.found.changes.push(change);
    }
}

fn known_fingerprint(host: Option<&str>, words: &[String]) -> Option<u64> {
    let is_known = words.iter().map(String::as_str).chain(host).all(|word| !word.contains(unknown::is_mark));
    is_known.then(|| fingerprint(host, words))
}
