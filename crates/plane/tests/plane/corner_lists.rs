use plane::read;

use crate::points;

#[test]
fn every_form_of_a_list_gives_the_same_corners() {
    let clean = points([(1.5, 2.0), (-8.25, 0.0), (1200.0, 8.5)]).to_vec();
    for typed in [
        "1.5,2,-8.25,0,1200,8.5",
        "1.5,2 −8.25,0 1.2e3,8.5",
        "1.5 2, -8.25 0, 1200 8.5\n",
        "1.5,2;-8.25,0;1200,8.5",
        "[1.5, 2, -8.25, 0, 1200, 8.5]",
        "[1.5 2\n -8.25 0\n 1200 8.5]",
        "(1.5, 2), (-8.25, 0)\n(1200, 8.5)",
        "Homework (week 3)\n(1,5; 2)\n(-8,25; 0)\n(1200; 8,5)",
        "\"(1.5, 2)\"\r\n\"(-8.25, 0)\"\r\n\"(1200, 8.5)\"\r\n",
        "[\n [\n  1.5,\n  2\n ],\n [-8.25, 0], [1200, 8.5]\n]\n",
        "1.5,2\r-8.25,0\r1200,8.5",
        "1.5 2\n  -8.25   0\n1200 8.5",
        "1.5,\t2,\n-8.25,\t0,\n1200,\t8.5",
        "1,5;2\r\n-8,25;0\r\n1200;8,5\r\n;\r\n",
        "1,5\t2\n-8,25\t0\n1200\t8,5",
        "1.5;2\n-8.25;0\n1200;8.5",
        "\"1,5\",\"2\"\n\"-8,25\",\"0\"\n\"1200\",\"8,5\"",
        ",,\n,1.5,2,\n\n,-8.25,0,\n   \n,1200,8.5,\n,,",
        "Homework 3\n1.5,2\n-8.25,0\n1200,8.5",
        "Week 3, part 2;\n\neast;north\n1,5;2\n-8,25;0\n1200;8,5",
        "2027-01-02\n1.5,2\n-8.25,0\n1200,8.5",
        "sep=,\nStudent,42\n\"X (m)\",\"Y (m)\"\n1.5,2\n-8.25,0\n1200,8.5",
        ",y,z,x,note\n0,2,9,1.5,\"a, b\"\n1,0,9,-8.25\n2,8.5,9,1200,",
        "# x y\n1.5e+00 2.0e+00\n-8.25e+00 0.0e+00\n1.2e+03 8.5e+00",
        "```csv\nx,y\n1.5,2\n-8.25,0\n1200,8.5\n```",
    ] {
        assert_eq!(read::polygon(typed).as_ref(), Ok(&clean), "{typed}");
    }
}

#[test]
fn what_is_ambiguous_is_refused_by_row_and_cause() {
    for (typed, cause) in [
        ("0,1,1\n1,8,1\n2,8,8\n3,1,8", "row 1 has 3 cells"),
        ("1,8,8,1\n1,1,8,8", "row 1 has 4 cells"),
        ("1,1\n\n8,\n8,8\n1,\n3,4", "row 3 has no y"),
        (",1\n8,1\n8,8\n1,8", "row 1 has no x"),
        ("1\n1\n8\n1\n8\n8", "row 1 has no y"),
        ("n/a,1\n8,1\n8,8\n1,8", "in row 1, x, \"n/a\", is not a number"),
        ("#N/A,#N/A\n8,1\n8,8\n1,8", "in row 1, x"),
        ("1m,1m\n8,1\n8,8\n1,8", "in row 1, x"),
        ("x,y\n1,NaN\n8,1\n8,8", "in row 2, y, \"NaN\", is NaN"),
        ("1,1\n8,1\n8,8\nTotal,10", "row 4 seems to sum up"),
        ("id,x,y\nA,1,1\nB,8,1\nC,8,8\nSum:,17,10", "row 5 seems to sum up"),
        ("（1, 1）\n(8, 1)\n(8, 8)\n(1, 8)", "in row 1, x"),
        ("1,1\n8,1\n8,8\nx,y\n2,2\n3,2\n3,3", "in row 4, x"),
        ("x,y\n1,5,1,5\n8,5,1,5\n8,5,8,5", "row 2 has 4 cells, but the header names 2"),
        ("x,y,x,y\n1,1,8,1\n8,8,1,8", "row 1 names more than one"),
        ("id,x\n1,1\n2,8\n3,8", "row 1 must name both"),
        ("Homework\nx,y", "there are no numbers"),
        ("A,1,1\nB,8,1\nC,8,8", "row 1 has 3 cells"),
        ("1,200\t3\n4\t5\n6\t9", "in row 1, \"1,200\" may be a decimal or thousands"),
        ("1.200;3\n4;5\n6;9", "in row 1, \"1.200\" may be a decimal or thousands"),
        ("1,5;3\n1.200;5\n6;9", "row 2 has a point in \"1.200\", and row 1 a comma"),
        ("1,5 1,5\n8,5 1,5\n8,5 8,5", "row 1 has 3 cells"),
        ("1,5;1,5 8,5;1,5 8,5;8,5", "may part numbers or be decimal marks"),
        ("1,1,0 8,1,0 8,8,0 1,8,0", "in threes"),
        (
            "(1,1,0), (8,1,0), (8,8,0), (1,8,0)",
            "row 1, corner 1, the brackets should hold 2",
        ),
        ("(1,1)\n(8)\n(1,8,8)", "row 2, corner 2, the brackets should hold 2"),
        ("(1,1), (8,1), (8,8), 1,8", "corner 4, \"1,8\" is not in brackets"),
        ("(1,1), (8,1), (8,8), (1,8", "corner 4, \"1,8\" is not in brackets"),
        ("A = (1,1)\n(8,1)\n(8,8)\n(1,8)", "row 1"),
        ("1,(1,8),1,8,8", "brackets"),
    ] {
        let sentence = read::polygon(typed).unwrap_err();
        assert!(sentence.contains(cause), "{typed}: {sentence}");
    }
}

#[test]
fn a_line_is_read_as_two_corners() {
    let clean = Ok(points([(1.5, 2.0), (3.0, 4.0)]));
    for typed in ["1.5,2,3,4", "(1.5, 2), (3, 4)", "(1,5; 2) (3; 4)", "y;x\n2;1,5\n4;3"]
    {
        assert_eq!(read::line(typed), clean, "{typed}");
    }
    for typed in ["(1,2,3), (4)", "1,2,3\n4", "1,2\n3,4\n5,6"] {
        assert!(read::line(typed).is_err(), "{typed}");
    }
}
