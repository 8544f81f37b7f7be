import pickle
import re
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st
from spacy.tokens import Doc, DocBin, Span

import acrolex
from acrolex import AcrolexError
from acrolex.integrations import spacy_attributes
from acrolex.integrations.spacy import make_component  # noqa: F401  (registers the factory)

MRI = "magnetic resonance imaging"
TEXT = f"We used {MRI} (MRI) and computed tomography (CT). CT is faster than MRI."
LINKS = [("MRI", MRI), ("CT", "computed tomography"), ("CT", "computed tomography"), ("MRI", MRI)]


def pipeline(**config):
    nlp = spacy.blank("en")
    nlp.add_pipe("acrolex", config=config)
    return nlp


def links(doc):
    return [(use.text, use._.long_form.text) for use in doc._.abbreviations]


def python(code, *arguments):
    return subprocess.run(
        [sys.executable, "-c", code, *map(str, arguments)], capture_output=True, text=True
    )


def printed(code, *arguments):
    result = python(code, *arguments)
    assert result.returncode == 0, result.stderr
    return result.stdout.strip()


@pytest.fixture(scope="module")
def nlp():
    return pipeline()


@pytest.fixture
def foreign_attribute():
    Doc.set_extension("abbreviations", default=["theirs"], force=True)
    yield
    Doc.remove_extension("abbreviations")
    spacy_attributes.register_where_free()


def test_every_use_is_linked_in_order(nlp):
    doc = nlp(TEXT)
    assert links(doc) == LINKS
    assert [use.start_char for use in doc._.abbreviations] == [
        match.start() for match in re.finditer("MRI|CT", TEXT)
    ]


@pytest.mark.parametrize("text", ["", " ", "Nothing here.", "We never define XQZ."])
def test_a_text_without_long_forms_has_no_abbreviations(nlp, text):
    assert nlp(text)._.abbreviations == []


def test_any_span_over_a_use_has_its_long_form_and_no_other_span_does(nlp):
    doc = nlp(TEXT)
    assert doc[-2:-1]._.long_form.text == MRI
    assert doc[-3:-1]._.long_form is None
    assert doc[0:1]._.long_form is None


def test_a_use_takes_the_nearest_definition_before_it(nlp):
    doc = nlp("Multiple sclerosis (MS) is rare. MS hurts. We ran mass spectrometry (MS). MS works.")
    meanings = [long for _, long in links(doc)]
    assert meanings == 2 * ["Multiple sclerosis"] + 2 * ["mass spectrometry"]


def test_a_plural_keeps_its_acronym_as_id(nlp):
    use = nlp("A remote terminal unit (RTU) failed. Two RTUs remain.")._.abbreviations[-1]
    assert (use.text, use.id_, use._.long_form.text) == ("RTUs", "RTU", "remote terminal unit")


def test_an_acronym_that_is_spelled_out_elsewhere_is_linked(nlp):
    doc = nlp("The World Health Organization met in May. Later the WHO published a report.")
    assert links(doc) == [("WHO", "World Health Organization")]


def test_forms_inside_tokens_are_widened_and_keep_their_own_meanings(nlp):
    words = f"We used {MRI}(MRI) and computed tomography (CT). Then MRI/CT".split()
    doc = nlp(Doc(nlp.vocab, words=words))
    assert [token.text for token in doc] == words
    assert [(use.text, use.id_, use._.long_form.text) for use in doc._.abbreviations] == [
        ("imaging(MRI)", "MRI", f"{MRI}(MRI)"),
        ("(CT).", "CT", "computed tomography"),
        ("MRI/CT", "MRI", f"{MRI}(MRI)"),
        ("MRI/CT", "CT", "computed tomography"),
    ]


@given(st.sets(st.integers(1, len(TEXT) - 1)))
def test_no_tokenisation_loses_a_use(nlp, cuts):
    text = "😀 " + TEXT
    edges = [0, *sorted(cuts), len(text)]
    words = [text[start:end] for start, end in pairwise(edges)]
    doc = nlp(Doc(nlp.vocab, words=words, spaces=[False] * len(words)))
    for use, mention in zip(doc._.abbreviations, acrolex.resolve(text), strict=True):
        assert use.start_char <= mention.span[0] < mention.span[1] <= use.end_char
        assert mention.long in use._.long_form.text


def test_links_survive_merging_tokens(nlp):
    doc = nlp(TEXT)
    with doc.retokenize() as retokenizer:
        retokenizer.merge(doc[2:5])
        retokenizer.merge(doc[-3:-1])
    assert links(doc) == [*LINKS[:-1], ("than MRI", MRI)]


def test_links_survive_joining_documents(nlp):
    doc = Doc.from_docs([nlp("The body mass index (BMI) rose."), nlp(TEXT)])
    assert links(doc) == [("BMI", "body mass index"), *LINKS]


def test_a_part_of_a_document_keeps_the_links_within_it(nlp):
    assert links(nlp(TEXT)[8:].as_doc(copy_user_data=True)) == LINKS[1:3]


def test_a_second_run_replaces_the_first(nlp):
    doc = nlp(TEXT)
    doc[0:1]._.long_form = doc[1:2]
    assert links(nlp(doc)) == LINKS


def test_uses_can_be_filtered_corrected_and_added(nlp):
    doc = nlp(TEXT)
    doc._.abbreviations = [use for use in doc._.abbreviations if use.text == "CT"]
    doc._.abbreviations[0]._.long_form = None
    doc._.abbreviations[0]._.long_form = doc[10:11]
    doc[0:1]._.long_form = doc[1:2]
    copy = Doc(nlp.vocab).from_bytes(doc.to_bytes())
    assert links(copy) == [("We", "used"), ("CT", "tomography")]


def test_a_value_that_cannot_be_stored_is_refused_and_changes_nothing(nlp):
    doc = nlp(TEXT)
    with pytest.raises(AcrolexError, match="long_form first"):
        doc._.abbreviations = [doc[0:1]]
    for value in ("words", nlp(TEXT)[0:1]):
        with pytest.raises(AcrolexError, match="same Doc"):
            doc._.abbreviations[0]._.long_form = value
    assert links(doc) == LINKS


@pytest.mark.parametrize("start_method", ["spawn", None])
def test_the_entry_point_alone_gives_a_pipeline_that_runs_in_two_processes(start_method):
    code = f"""
import multiprocessing, spacy
multiprocessing.set_start_method({start_method!r}, force=True)
nlp = spacy.blank("en")
nlp.add_pipe("acrolex")
docs = nlp.pipe([{TEXT!r}, "", {TEXT!r}], n_process=2, batch_size=1)
print([[(use.text, use._.long_form.text) for use in doc._.abbreviations] for doc in docs])
"""
    assert printed(code) == repr([LINKS, [], LINKS])


def test_a_docbin_loads_in_a_process_that_only_imports_the_module(nlp, tmp_path):
    DocBin(docs=[nlp(TEXT)], store_user_data=True).to_disk(tmp_path / "docs.spacy")
    code = """
import sys, acrolex.integrations.spacy
from spacy.tokens import DocBin
from spacy.vocab import Vocab
[doc] = DocBin().from_disk(sys.argv[1]).get_docs(Vocab())
print([(use.text, use._.long_form.text) for use in doc._.abbreviations])
"""
    assert printed(code, tmp_path / "docs.spacy") == repr(LINKS)


def test_a_pipeline_can_be_saved_and_pickled_with_its_config(tmp_path):
    text = "We gave the compound ABC, and then adenosine (XQZ) twice."
    nlp = pipeline(lexicon=[("XQZ", "adenosine")], threshold=0.4, language="en")
    nlp.to_disk(tmp_path)
    assert links(pipeline()(text)) == []
    for copy in (nlp, spacy.load(tmp_path), pickle.loads(pickle.dumps(nlp))):
        assert links(copy(text)) == [("XQZ", "adenosine")]


def test_the_config_has_the_extractors_arguments_and_defaults(nlp):
    defaults = nlp.get_factory_meta("acrolex").default_config
    assert defaults == acrolex.Extractor.__init__.__kwdefaults__ | {"dictionary": None}


@pytest.mark.parametrize(
    ("config", "message"),
    [
        ({"threshold": 2}, "threshold"),
        ({"method": "guess"}, "guess"),
        ({"language": "xx"}, "xx"),
        ({"model": "absent.json"}, "absent.json"),
        ({"lexicon": "absent.csv"}, "absent.csv"),
        ({"reject": ["OR"]}, "dannells"),
        ({"forward": True}, "dannells"),
    ],
)
def test_each_setting_reaches_the_extractor(config, message):
    with pytest.raises(AcrolexError, match=message):
        pipeline(**config)


def test_importing_leaves_another_packages_attribute_alone(foreign_attribute, nlp):
    spacy_attributes.register_where_free()
    assert nlp.make_doc("text")._.abbreviations == ["theirs"]


def test_adding_the_component_warns_that_it_replaces_an_attribute(foreign_attribute):
    with pytest.warns(UserWarning, match=r"replaces Doc\._\.abbreviations"):
        nlp = pipeline()
    assert links(nlp(TEXT)) == LINKS


def test_an_attribute_taken_later_does_not_hide_the_results(nlp):
    Span.set_extension("long_form", default=None, force=True)
    with pytest.warns(UserWarning, match=r"replaces Span\._\.long_form"):
        assert links(nlp(TEXT)) == LINKS


def test_a_second_pipeline_gives_no_warning(nlp, recwarn):
    pipeline()(TEXT)
    assert not [each for each in recwarn if "acrolex" in str(each.message)]


def test_without_spacy_the_error_names_the_extra():
    result = python("import sys; sys.modules['spacy'] = None; import acrolex.integrations.spacy")
    assert "pip install 'acrolex[spacy]'" in result.stderr


def test_the_manuals_examples_run(tmp_path):
    page = (Path(__file__).parents[2] / "docs" / "migrating.md").read_text(encoding="utf-8")
    code = "\n".join(re.findall(r"```python\n(.*?)```", page, re.DOTALL))
    [output] = re.findall(r"```text\n(.*?)```", page, re.DOTALL)
    assert printed(f"import os, sys; os.chdir(sys.argv[1])\n{code}", tmp_path).startswith(output)


def test_a_dictionary_gives_a_meaning_that_has_no_span(tmp_path):
    with acrolex.Dictionary(tmp_path / "senses.db") as dictionary:
        dictionary.add_glossary([("QXZ", "quay crossing zone")])
    nlp = spacy.blank("en")
    nlp.add_pipe("acrolex", config={"dictionary": str(tmp_path / "senses.db")})
    doc = spacy.tokens.Doc(nlp.vocab).from_bytes(nlp("Walk to the QXZ now.").to_bytes())
    assert [(span.text, span._.long_form) for span in doc._.abbreviations] == [("QXZ", None)]
    assert [(each.long, each.origin) for each in doc._.acronym_mentions] == [
        ("quay crossing zone", "dictionary")
    ]
