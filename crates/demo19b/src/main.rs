//! Starts chapter 19b.

fn main() -> std::process::ExitCode {
    common::run::<demo19b::Demo>()
}
