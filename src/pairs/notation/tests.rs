use proptest::prelude::*;

use super::*;
use crate::common::properties;
use crate::pairs::deck::rows;

const PETS: &str = "cat\tKatze\ndog\tHund";

fn read(text: &str) -> (String, Vec<(usize, Cause)>) {
    let list = List::read(text.as_bytes());
    (list.pairs, list.warnings.iter().map(|warning| (warning.line, warning.cause)).collect())
}

#[test]
fn a_list_reads_the_same_however_it_was_saved() {
    for text in [
        "cat,Katze\ndog,Hund",
        "cat;Katze\r\ndog;Hund\r\n",
        "\u{FEFF}cat\tKatze\n\n\t\ndog\tHund\n",
        "\"cat\", \"Katze\"\n dog ,\u{A0}Hund\u{200B}",
        "sep=;\ncat;Katze;;\n;;;\ndog;Hund;;",
        ",cat,,Katze\n,dog,,Hund",
        "cat - Katze\ndog – Hund",
        "cat = Katze\ndog=Hund",
        "cat|Katze\n\ndog|Hund",
        "cat::Katze\ndog::Hund",
        "cat,Katze;dog,Hund;",
        "cat\tKatze;dog\tHund",
        "cat - Katze; dog - Hund",
        "cat,Katze;\ndog,Hund;\n",
        "cat，Katze\ndog，Hund",
        "cat、Katze\ndog、Hund",
        "cat => Katze\ndog=>Hund",
        "cat -> Katze\ndog -> Hund",
        "cat\u{60C} Katze\ndog\u{60C}Hund",
        "cat\u{3000}Katze\ndog\u{3000}Hund",
    ] {
        assert_eq!(read(text), (PETS.to_owned(), vec![]), "{text:?}");
    }
}

#[test]
fn a_card_may_hold_a_delimiter_a_quote_or_a_line_break() {
    assert_eq!(read("1,5;3/2\n0,25;1/4").0, "1,5\t3/2\n0,25\t1/4");
    assert_eq!(read("\"yes, \"\"sir\"\"\",\"ja,\nHerr\"").0, "yes, \"sir\"\tja, Herr");
    assert_eq!(read("\"a\" side,1\n12\",foot\n\"open,2").0, "\"a\" side\t1\n12\"\tfoot\n\"open\t2");
    assert_eq!(read("a;b,1\nc,2").0, "a;b\t1\nc\t2");
}

#[test]
fn numbers_in_the_first_of_two_columns_are_cards() {
    assert_eq!(read("1,one\n2,two\n3,three").0, "1\tone\n2\ttwo\n3\tthree");
}

#[test]
fn a_row_that_makes_no_pair_is_named_and_the_rest_are_kept() {
    let long = "x".repeat(MAX_LETTERS + 1);
    let (pairs, warnings) = read(&format!(
        "Week 3\nEnglish,German\ncat,Katze\n\nbird\n,Fisch\na,b,c\n{long},y\ndog,Hund"
    ));
    assert_eq!(pairs, PETS);
    use Cause::*;
    assert_eq!(
        warnings,
        [
            (1, NoPartner),
            (2, Heading),
            (5, NoPartner),
            (6, NoPartner),
            (7, TooManyCells),
            (8, TooLong)
        ]
    );
    assert_eq!(
        List::read(b"\"a\nb\",c\nbird,").warnings,
        [Warning { line: 3, text: "bird".into(), cause: NoPartner }]
    );
}

#[test]
fn of_more_columns_the_first_two_are_taken_and_that_is_said() {
    assert_eq!(read("cat,Katze,f\ndog,Hund,m"), (PETS.to_owned(), vec![(1, Cause::ExtraColumns)]));
    assert_eq!(read("cat, Katze,f\ndog,Hund,m").0, PETS);
    let (pairs, notes) = read("a\t1\nb\t2\tx\nc\t3\nd\t4\ty\ne\t5");
    assert_eq!((pairs.lines().count(), notes), (5, vec![(2, Cause::ExtraColumns)]));
}

#[test]
fn row_numbers_are_passed_over_with_a_word_and_years_are_cards() {
    assert_eq!(read("1,cat,Katze\n2,dog,Hund"), (PETS.to_owned(), vec![(1, Cause::RowNumbers)]));
    assert_eq!(read("Nr.,Wort,Sinn\n1,cat,Katze\n2,dog,Hund").0, PETS);
    for heading in ["Year,Event,Country", "Jahr,Ereignis,Land"] {
        let rows = "1066,Hastings,England\n1492,Columbus,Spain\n1789,Bastille,France";
        let (pairs, notes) = read(&format!("{heading}\n{rows}"));
        assert_eq!(pairs, "1066\tHastings\n1492\tColumbus\n1789\tBastille");
        assert_eq!(notes, [(1, Cause::Heading), (2, Cause::ExtraColumns)]);
    }
    assert_eq!(read("1914,War,x\n1915,Ypres,y\n1916,Somme,z").0.lines().next(), Some("1914\tWar"));
}

#[test]
fn ankis_header_names_the_separator_the_deck_and_the_columns_that_are_no_cards() {
    let list = List::read(
        b"#separator:Pipe\n#deck:German::Pets\n#guid column:1\n#notetype column:2\n#tags column:5\n\
          #columns:Id|Type|Front|Back|Tags\nq8|Basic|cat|Katze|a,b\n# old\nr7|Basic|dog|Hund|",
    );
    assert_eq!((list.pairs.as_str(), list.name.as_deref()), (PETS, Some("Pets")));
    assert_eq!((list.columns, &list.offered[2]), ([2, 3], &(2, "Front".to_owned())));
    let causes: Vec<Cause> = list.warnings.iter().map(|warning| warning.cause).collect();
    assert_eq!(causes, [Cause::Comment, Cause::Bookkeeping]);
    assert_eq!(read("#,hash\n#deck,Stapel").0, "#\thash\n#deck\tStapel");
}

#[test]
fn ankis_html_becomes_text_unless_the_header_says_that_it_is_none() {
    let rows = "<b>c</b>at\tKatze&nbsp;[sound:k.mp3]\n\"<i class=\"\"x\"\">1 < 2</i> &amp; 3\"\t&auml;<BR>b";
    let text = ("cat\tKatze\n1 < 2 & 3\tä b".to_owned(), vec![(2, Cause::Media)]);
    assert_eq!(read(&format!("#html:true\n{rows}")), text);
    assert_eq!(read(&format!("\n{rows}")), text);
    assert_eq!(read("#html:false\n<br>\t&amp;").0, "<br>\t&amp;");
}

#[test]
fn a_quizlet_definition_may_have_commas_and_several_lines() {
    assert_eq!(read("big,groß, riesig\nsky,Himmel").0, "big\tgroß, riesig\nsky\tHimmel");
    assert_eq!(
        read("big - groß, riesig\nup - auf - oben, hoch").0,
        "big\tgroß, riesig\nup\tauf - oben, hoch"
    );
    let joined = ("flag\t- red - white\nsky\tblue".to_owned(), vec![(2, Cause::Joined)]);
    assert_eq!(read("flag\t- red\n- white\nsky\tblue"), joined);
}

#[test]
fn lines_that_are_typed_under_a_list_with_tabs_cost_it_no_pair() {
    let (pairs, notes) = read("cat\tKatze\ncow, Kuh\ndog, Hund");
    assert_eq!(pairs, "cat\tKatze\ncow\tKuh\ndog\tHund");
    assert_eq!(notes, [(2, Cause::OtherSeparator), (3, Cause::OtherSeparator)]);
    assert!(read(&format!("{PETS}{}", "\ncow, Kuh".repeat(9))).0.starts_with(PETS));
}

#[test]
fn a_list_with_two_readings_says_so_and_the_player_can_choose() {
    let text = "big,groß; riesig\nsmall,klein; winzig";
    let list = List::read(text.as_bytes());
    assert_eq!(list.pairs, "big\tgroß; riesig\nsmall\tklein; winzig");
    assert_eq!(list.rival, Some(Separator::Semicolon));

    let with = |text, options| List::read_text(text, &options).pairs;
    let separator = Some(Separator::Semicolon);
    let swapped = Options { separator, columns: Some([1, 0]), ..Options::default() };
    assert_eq!(with(text, swapped), "riesig\tbig,groß\nwinzig\tsmall,klein");
    let [separator, row_end] = ["->", "##"].map(|text| Some(Separator::Other(text.into())));
    assert_eq!(
        with("cat->Katze##dog->Hund", Options { separator, row_end, ..Options::default() }),
        PETS
    );
    let joining = Options { joins: Some(true), ..Options::default() };
    assert_eq!(with("cat\tdie\nKatze", joining), "cat\tdie Katze");
}

#[test]
fn an_arrow_has_one_reading_and_a_wide_space_is_the_last_resort() {
    assert_eq!(List::read(b"cat => Katze").rival, None);
    assert_eq!(read("ice cream\u{3000}アイス").0, "ice cream\tアイス");
    assert_eq!(List::read("猫\u{3000}ねこ,cat".as_bytes()).separator, Separator::Comma);
}

#[test]
fn numbers_that_count_the_lines_from_one_are_taken_off() {
    let stripped = (PETS.to_owned(), vec![(1, Cause::Numbered)]);
    assert_eq!(read("1. cat - Katze\n2. dog - Hund"), stripped);
    for kept in ["1. Mai\tMay Day\n3. Oktober\tUnity Day", "1.5\ta\n2.5\tb", "1. Mai\tMay Day"] {
        assert_eq!(read(kept), (kept.to_owned(), vec![]));
    }
}

#[test]
fn a_ruby_reading_goes_in_brackets() {
    for ruby in ["<rt>ねこ</rt>", "<rp>(</rp><rt>ねこ</rt><rp>)</rp>"] {
        assert_eq!(read(&format!("#html:true\n<ruby>猫{ruby}</ruby>\tcat")).0, "猫(ねこ)\tcat");
    }
}

#[test]
fn the_lines_that_are_left_out_are_counted() {
    assert_eq!(List::read(b"cat\tKatze\ndog Hund\ncow\tKuh\npig").left_out, 2);
    assert_eq!(List::read("a,b\n".repeat(MAX_ROWS + 3).as_bytes()).left_out, 3);
}

#[test]
fn a_word_and_its_translation_are_no_heading() {
    assert_eq!(read("question,問題\nfront,back").0, "question\t問題\nfront\tback");
}

#[test]
fn a_file_that_is_no_list_is_refused_with_its_cause() {
    assert_eq!(read("PK\u{3}\u{4}\u{14}\0a,b"), (String::new(), vec![(0, Cause::NotText)]));
    assert_eq!(read(&"a,b\n".repeat(MAX_BYTES)).1, [(0, Cause::TooLarge)]);
}

#[test]
fn a_long_list_keeps_its_first_rows_and_few_warnings() {
    let list = List::read(("lone\n".repeat(30) + &"a,b\n".repeat(600)).as_bytes());
    assert_eq!((list.pairs.lines().count(), list.more_warnings), (MAX_ROWS, 10));
    assert_eq!(
        list.warnings.last().map(|warning| (warning.line, warning.cause)),
        Some((531, Cause::Full))
    );
}

#[test]
fn a_quoted_cell_may_stand_beside_spaces_and_stray_quotes() {
    assert_eq!(
        read("\"a\" side, \"b, c\" \n\"open,1\nd，\"e，f\"").0,
        "\"a\" side\tb, c\n\"open\t1\nd\te，f"
    );
}

#[test]
fn a_list_in_a_code_page_reads_as_it_was_typed() {
    use encoding_rs::{EUC_KR, SHIFT_JIS, WINDOWS_1252};
    // In Shift JIS, the second bytes of 表 and ポ are a backslash and a bar.
    for (encoding, text) in [
        (SHIFT_JIS, "表す、show\nポスト、postbox"),
        (EUC_KR, "개,dog\n물,water\n고양이,cat\n사과,apple\n산,hill"),
        (WINDOWS_1252, "œuf;egg"),
    ] {
        assert_eq!(
            List::read(&encoding.encode(text).0).pairs,
            text.replace([',', ';', '、'], "\t")
        );
    }
}

#[test]
fn utf16_without_a_byte_order_mark_is_refused() {
    assert_eq!(read("a\0,\0b\0"), (String::new(), vec![(0, Cause::NotText)]));
}

proptest! {
    #![proptest_config(properties::config())]

    #[test]
    fn what_a_spreadsheet_writes_is_read_unchanged(
        pairs in prop::collection::vec(prop::array::uniform2("[xé猫\"]([xé猫\",;、] ?){0,6}[xé猫\",]"), 1..8),
        delimiter in prop::sample::select(b"\t;,".as_slice()),
    ) {
        let mut writer = csv::WriterBuilder::new().delimiter(delimiter).quote_style(csv::QuoteStyle::Always).from_writer(Vec::new());
        pairs.iter().try_for_each(|pair| writer.write_record(pair))?;
        // A list whose rows all split at a preferred delimiter too is ambiguous. This row doesn't.
        writer.write_record(["cat", "Katze"])?;
        let list = List::read(&writer.into_inner()?);
        let found: Vec<_> = rows(&list.pairs).take(pairs.len()).map(|row| row.map(str::to_owned)).collect();
        prop_assert_eq!((found, list.warnings), (pairs, vec![]));
    }

    #[test]
    fn any_bytes_give_pairs_that_fit_on_cards(
        bytes in prop_oneof![
            any::<Vec<u8>>(),
            properties::damaged(vec![b"sep=;\n1;\"a\"\"\nb\";c\n2; d;\"e\" f\n".to_vec(), PETS.into(), b"#html:true\n#tags column:1\na\t<b>c</b>&#9;\td - e\n- f;g,h".to_vec()]),
        ],
    ) {
        let list = List::read(&bytes);
        prop_assert_eq!(rows(&list.pairs).count(), list.pairs.lines().count());
        for card in rows(&list.pairs).flatten() {
            prop_assert!((1..=MAX_LETTERS).contains(&card.chars().count()));
        }
    }
}
