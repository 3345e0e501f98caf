//! The `rehearse` command.

fn main() -> std::process::ExitCode {
    kube_rehearse::main()
}
