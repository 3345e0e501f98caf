//! The `rehearse` command.

/// A study forks and drops clusters on every thread, which spends a sixth of its time in the system allocator.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    kube_rehearse::main()
}
