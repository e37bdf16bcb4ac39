//! Starts chapter 15b.

fn main() -> std::process::ExitCode {
    common::run::<demo15b::Demo>()
}
