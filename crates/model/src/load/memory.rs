//! Makes room for the long lists that a model needs.

use crate::load::Outcome;

/// Makes room, or says that there is none: to run out of memory would end the program.
pub fn reserve<T>(list: &mut Vec<T>, more: usize) -> Outcome<()> {
    let before = list.capacity();
    list.try_reserve(more)
        .map_err(|_| "there is not enough memory for it; export a simpler model")?;
    if list.capacity() != before {
        use_large_pages(list.as_ptr().addr(), list.capacity() * size_of::<T>());
    }
    Ok(())
}

/// Says whether there would be room, ahead of code that cannot say so itself.
pub fn check_room<T>(count: usize) -> Outcome<()> {
    // Otherwise the compiler may leave out a list that is never used.
    let mut list = std::hint::black_box(Vec::<T>::new());
    reserve(std::hint::black_box(&mut list), count)
}

/// An empty list, with room for what it will probably hold.
pub fn with_room<T>(guess: usize) -> Vec<T> {
    let mut list = vec![];
    // The guess may be far too high, so a refusal means nothing yet.
    _ = reserve(&mut list, guess);
    list
}

/// Otherwise Linux hands memory out 4 KB at a time, which takes half of a large load.
#[cfg(target_os = "linux")]
#[allow(unsafe_code)]
fn use_large_pages(start: usize, bytes: usize) {
    const PAGE: usize = 4 << 10;
    const LARGE_PAGE: usize = 2 << 20;
    if bytes >= LARGE_PAGE {
        let page = std::ptr::without_provenance_mut(start - start % PAGE);
        // SAFETY: this advice changes no byte, and if it is refused nothing is lost.
        unsafe { libc::madvise(page, bytes + start % PAGE, libc::MADV_HUGEPAGE) };
    }
}

#[cfg(not(target_os = "linux"))]
fn use_large_pages(_: usize, _: usize) {}
