//! Starts chapter 18b.

fn main() -> std::process::ExitCode {
    common::run::<demo18b::Demo>()
}
