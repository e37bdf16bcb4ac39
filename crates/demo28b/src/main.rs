//! Starts chapter 28b.

fn main() -> std::process::ExitCode {
    common::run_with_gl::<demo28b::Demo>()
}
