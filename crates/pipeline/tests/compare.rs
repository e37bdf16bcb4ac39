//! What each tolerance excuses, and what it does not.

use pipeline::{Image, PixelShift, Size, Tolerance};

fn row(reds: &[u8]) -> Image {
    let size = Size { width: reds.len() as i32, height: 1 };
    Image::new(size, reds.iter().map(|&red| [red, 0, 0, 255]).collect())
}

/// How many pixels differ under each shift, from the strictest.
fn differing(a: &[u8], b: &[u8]) -> [usize; 3] {
    [PixelShift::None, PixelShift::Whole, PixelShift::Fractional].map(|shift| {
        let (tolerance, a, b) = (Tolerance { levels: 2, shift }, row(a), row(b));
        assert!(
            tolerance
                .differences(&a, &b)
                .eq(tolerance.differences(&b, &a))
        );
        tolerance.differences(&a, &b).count()
    })
}

#[test]
fn a_colour_may_differ_by_its_levels_and_no_more() {
    assert_eq!(differing(&[9, 9, 9], &[11, 7, 9]), [0, 0, 0]);
    assert_eq!(differing(&[9, 9, 9], &[12, 12, 12]), [3, 3, 3]);
}

#[test]
fn an_edge_may_move_by_one_pixel_and_no_more() {
    let edge = [0, 0, 90, 90, 90, 90];
    assert_eq!(differing(&edge, &[0, 0, 40, 90, 90, 90]), [1, 1, 0]);
    assert_eq!(differing(&edge, &[0, 0, 0, 90, 90, 90]), [1, 0, 0]);
    assert_eq!(differing(&edge, &[0, 0, 0, 0, 90, 90]), [2, 2, 2]);
}

#[test]
fn a_missing_speck_is_never_excused() {
    assert_eq!(differing(&[0, 90, 0], &[0, 0, 0]), [1, 1, 1]);
}

#[test]
fn pictures_of_different_shapes_differ_wholly() {
    let column = Image::new(Size { width: 1, height: 2 }, vec![[0, 0, 0, 255]; 2]);
    assert_eq!(Tolerance::levels(255).share_differing(&row(&[0, 0]), &column), 1.0);
}
