//! `cargo xtask`: sets up, builds and tests the course.

use std::process::ExitCode;

use xtask::commands::ALL;

fn main() -> ExitCode {
    if let Some(code) = xtask::compiler::wrap() {
        return code;
    }
    let matches = clap::Command::new("xtask")
        .bin_name("cargo xtask")
        .about("Sets up, builds and tests the course")
        .subcommands(ALL.iter().map(|(command, _)| command()))
        .subcommand_required(true)
        .arg_required_else_help(true)
        .get_matches();
    let (name, arguments) = matches.subcommand().expect("clap requires one");
    let found = ALL.iter().find(|(command, _)| command().get_name() == name);
    let (_, run) = found.expect("clap knows only these");
    let watchdog = xtask::process::contain_children();
    xtask::exit_code(watchdog.and_then(|_watchdog| run(arguments)))
}
