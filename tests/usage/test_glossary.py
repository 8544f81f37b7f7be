from acrolex.extractor import Extractor, analyse
from acrolex.records import Document
from acrolex.usage.glossary import build_glossary


def glossary(*texts):
    extractor = Extractor()
    documents = (Document(str(number), text) for number, text in enumerate(texts, 1))
    return build_glossary((each, analyse(extractor, each)) for each in documents)


def test_plurals_fold_into_the_singular_at_the_first_definition():
    (entry,) = glossary(
        "We begin.\nTwo remote terminal units (RTUs) failed. Both RTUs were old.",
        "A remote terminal unit (RTU) is small.",
    )
    assert (entry.short, entry.long, entry.count) == ("RTU", "remote terminal unit", 3)
    assert (entry.document, entry.place.line, entry.conflict) == ("1", 2, False)


def test_spelling_variants_are_no_conflict():
    (entry,) = glossary(
        "The World Health Organization (WHO) met.", "The World Health Organisation (WHO) met."
    )
    assert (entry.count, entry.conflict) == (2, False)


def test_uses_in_other_documents_take_the_latest_definition_or_the_first():
    use = "We saw the PC there."
    entries = glossary(
        use, "A principal component (PC) was kept.", "A personal computer (PC) was on.", use, use
    )
    assert [(e.long, e.count, e.document, e.conflict, e.undefined) for e in entries] == [
        ("personal computer", 3, "3", True, False),
        ("principal component", 2, "2", True, False),
    ]


def test_undefined_acronyms_are_flagged_and_sorted_unless_well_known():
    entries = glossary("We sent the ZQX and the BQX to the USA as a PDF, then the ZQX again.")
    assert [(e.short, e.long, e.count, e.undefined) for e in entries] == [
        ("BQX", None, 1, True),
        ("ZQX", None, 2, True),
    ]


def test_a_spelled_out_acronym_is_undefined_until_a_document_defines_it():
    spelled = "The Remote Terminal Unit failed. We replaced the RTU at once."
    (entry,) = glossary(spelled)
    assert (entry.long, entry.undefined) == ("Remote Terminal Unit", True)
    (entry,) = glossary(spelled, "A remote terminal unit (RTU) is small.")
    assert (entry.count, entry.document, entry.undefined) == (2, "2", False)


def test_units_and_reference_lists_give_no_undefined_acronyms():
    text = "The ZQX ran at 5 GHz.\nA note on the BQX method."
    document = Document("1", text, regions=((text.index("A note"), len(text), "references"),))
    entries = build_glossary([(document, analyse(Extractor(), document))])
    assert [entry.short for entry in entries] == ["ZQX"]
