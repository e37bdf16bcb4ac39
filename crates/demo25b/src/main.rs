//! Starts chapter 25b.

fn main() -> std::process::ExitCode {
    common::run_with_pixels::<demo25b::Demo>()
}
