//! Starts chapter 4b.

fn main() -> std::process::ExitCode {
    common::run::<demo04b::Demo>()
}
