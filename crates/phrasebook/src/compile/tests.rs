use super::*;
use crate::Piece;

const ENGLISH: &str = "
hello = Hello
kills = { $player } has { $count ->
    [one] a kill
   *[other] { $count } kills
}
pace = { $pace ->
    [fast] Fast
   *[normal] Normal
}
";

fn translated(from: &str, to: &str) -> Result<Phrasebook, Mistake> {
    compile(&ENGLISH.replace(from, to), &signatures(ENGLISH).unwrap())
}

#[test]
fn a_variant_is_chosen_by_its_argument_after_a_round_trip() {
    let book = Phrasebook::from_bytes(&translated("", "").unwrap().to_bytes()).unwrap();
    let (count, player) = (Piece::Argument(0), Piece::Argument(1));
    assert_eq!(book.pieces(1, &|_, _| false)[2..], [count, Piece::Text(" kills")]);
    assert_eq!(
        book.pieces(1, &|argument, key| (argument, key) == (0, "one")),
        [player, Piece::Text(" has "), Piece::Text("a kill")]
    );
}

#[test]
fn a_translation_may_have_its_own_order_grammar_and_line_endings() {
    let moved = format!("\u{FEFF}{}hello = Hola\n", ENGLISH.replace("hello = Hello", ""));
    let source = moved.replace("[one] a kill", "[0] none\n [few] some").replace('\n', "\r\n");
    let book = compile(&source, &signatures(ENGLISH).unwrap()).unwrap();
    assert_eq!(book.pieces(0, &|_, _| false), [Piece::Text("Hola")]);
    assert_eq!(book.pieces(1, &|_, key| key == "few")[2], Piece::Text("some"));
}

#[test]
fn each_mistake_is_named() {
    for (from, to, mistake) in [
        ("hello = Hello", "", "`hello` is missing"),
        ("hello", "helo", "`helo` is not a message of the English file"),
        ("hello = Hello", "hello = A\nhello = B", "`hello` is there twice"),
        ("$player", "$playr", "`kills` has no argument `$playr`"),
        ("{ $player }", "Sam", "`kills` leaves out `$player`"),
        ("[one]", "[uno]", "`kills` has a variant `[uno]`, which is never chosen"),
        ("[fast] Fast", "", "`pace` lacks the variant `[fast]`"),
        ("Hello", "{ pace }", "`hello` uses a term"),
        ("hello =", "hello", "line 2 is not valid Fluent"),
    ] {
        let said = translated(from, to).unwrap_err().to_string();
        assert!(said.starts_with(mistake), "{said}");
    }
}
