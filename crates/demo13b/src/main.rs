//! Starts chapter 13b.

fn main() -> std::process::ExitCode {
    common::run::<demo13b::Demo>()
}
