//! Each vertex of chapters 1 to 19 in every space. docs/testing.md says how to read a
//! failure, and how to accept a change that was meant.

use pipeline::Size;

/// Leaves no step at its starting value: at rest, wrong orders equal right ones.
const EVERY_KEY: &str = "w*15,k*10,d*25,j*10,q*20,e*30,right*5,pageup*6,up*4";

fn check(name: &str) {
    let moments = [
        ("at_rest", "", common::DEFAULT_SIZE),
        ("after_keys", EVERY_KEY, Size { width: 800, height: 500 }),
    ];
    for (moment, keys, size) in moments {
        let trace = common::trace::text(&tests::played(name, keys).traced_frame(size));
        let Size { width, height } = size;
        insta::with_settings!({
            description => format!("{name} --keys '{keys}' --size {width}x{height} --trace"),
            omit_expression => true,
            prepend_module_to_snapshot => false,
        }, { insta::assert_snapshot!(format!("{name}_{moment}"), trace) });
    }
}

/// A chapter that is not named below has a test of its own, which suits its kind.
#[test]
fn every_chapter_has_a_snapshot() {
    let files = walkdir::WalkDir::new("tests").into_iter().flatten();
    let names: Vec<_> = files.map(|file| file.file_name().to_owned()).collect();
    for chapter in course::CHAPTERS {
        let start = format!("demo{}_", chapter.id);
        let mut names = names.iter().filter_map(|name| name.to_str());
        let has_one =
            names.any(|name| name.starts_with(&start) && name.ends_with(".snap"));
        assert!(has_one, "chapter {} needs a snapshot named {start}*.snap", chapter.id);
    }
}

macro_rules! chapters {
    ($($name:ident)*) => {
        $(#[test] fn $name() { check(stringify!($name)); })*
    };
}

chapters! {
    demo01 demo02 demo03 demo04 demo05 demo06 demo07 demo08 demo09 demo10
    demo11 demo12 demo13 demo14 demo15 demo16 demo17 demo18 demo19
}
