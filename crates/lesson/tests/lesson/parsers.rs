//! Key scripts and numbers, as people type them and as noise.

use common::{Key, Script, parse};
use proptest::prelude::*;

#[test]
fn scripts_are_taken_as_typed() {
    let clean: Script = "w*3,d+pageup*20,up".parse().unwrap();
    for typed in [
        " W * 3 , d + Page Up*20, UP ",
        "w×3,(d+page_up)*20,↑,",
        "[w*3,d+PgUp*20,ArrowUp]",
        "“w*3,\u{a0}d+page-up*020,up”\r\n",
    ] {
        assert_eq!(typed.parse(), Ok(clean.clone()), "{typed}");
    }
    let brackets: Script = "[,]".parse().unwrap();
    assert_eq!(
        brackets.items(),
        [(vec![Key::LeftBracket], 1), (vec![Key::RightBracket], 1)]
    );
}

#[test]
fn numbers_are_taken_as_typed() {
    for typed in [
        "-1,2.5,3,40",
        "(−1, 2.5), (3, 4e1)",
        " [ -1 +2.50 3. 40 ]\r\n",
        "-1;2.5;3;40,",
        "\"-1\",\"2.5\"\r\n,\r\n\"3\",\"40\"\r\n,\r\n,\r\n",
    ] {
        assert_eq!(parse::list(typed), Ok(vec![-1.0, 2.5, 3.0, 40.0]), "{typed}");
    }
    for typed in ["800x600", "800X600", "800 × 600", "(800, 600)"] {
        assert_eq!(parse::size(typed), Ok(pipeline::Size { width: 800, height: 600 }));
    }
}

#[test]
fn bad_numbers_are_named() {
    for (typed, cause) in [
        ("1,NaN", "item 2, \"NaN\", is NaN"),
        ("-inf", "infinite"),
        ("1e999", "too large"),
        ("1,,2", "item 2 is missing"),
    ] {
        assert!(parse::list(typed).unwrap_err().contains(cause), "{typed}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(2000))]

    #[test]
    fn noise_parses_or_names_its_place(text in "([wd019,,+*×−.e()\\[\\]'\" \n-]|\\PC){0,24}") {
        for error in [text.parse::<Script>().err(), parse::list(&text).err()].into_iter().flatten() {
            prop_assert!(error.contains("item ") && !error.contains('\n'), "{error}");
        }
        prop_assert!(parse::size(&text).err().is_none_or(|error| !error.contains('\n')));
    }

    #[test]
    fn printed_numbers_read_back(numbers in prop::collection::vec(prop::num::f64::NORMAL, 0..8)) {
        prop_assert_eq!(parse::list(&format!("{numbers:?}").replace('-', "−")), Ok(numbers));
    }

    #[test]
    fn a_bad_key_is_found_by_its_item(before in 0_usize..20) {
        let error = format!("{}wibble", "w*2,".repeat(before)).parse::<Script>().unwrap_err();
        let place = format!("in item {},", before + 1);
        prop_assert!(error.starts_with(&place), "{error}");
    }
}
