"""The spaCy component: `nlp.add_pipe("acrolex")`."""

from collections.abc import Sequence

from acrolex.dictionary import Dictionary
from acrolex.errors import AcrolexError
from acrolex.extractor import Extractor, analyse

try:
    from spacy.language import Language
    from spacy.tokens import Doc
except ModuleNotFoundError as error:
    raise AcrolexError(
        f"the spaCy component needs {error.name}; install it with: pip install 'acrolex[spacy]'"
    ) from None

from acrolex.integrations import spacy_attributes as attributes

# A process that only loads documents needs the attributes too.
attributes.register_where_free()


class Component:
    """Links each use of an acronym in a Doc to the place where its long form is written."""

    def __init__(self, extractor: Extractor, dictionary: Dictionary | None = None) -> None:
        self._dictionary = dictionary
        self._extractor = extractor
        attributes.take_over()

    def __call__(self, doc: Doc) -> Doc:
        # Another package may have taken the names since, which would hide our results.
        attributes.take_over()
        usage = analyse(self._extractor, doc.text, dictionary=self._dictionary)
        attributes.clear(doc)
        for mention, source in zip(usage.mentions, usage.sources, strict=True):
            if mention.long is not None:
                attributes.store(doc, mention, source.long_span if source else None)
        return doc


@Language.factory(
    "acrolex",
    assigns=["doc._.abbreviations", "doc._.acronym_mentions", "span._.long_form"],
    default_config={
        "method": "learned",
        "model": None,
        "language": "auto",
        "threshold": None,
        "lexicon": None,
        "reject": None,
        "forward": False,
        "dictionary": None,
    },
)
def make_component(
    nlp: Language,
    name: str,
    method: str,
    model: str | None,
    language: str,
    threshold: float | None,
    lexicon: str | Sequence[Sequence[str]] | None,
    reject: list[str] | None,
    forward: bool,
    dictionary: str | None,
) -> Component:
    """The component, from a config with the arguments of `Extractor`, and `dictionary`."""
    return Component(
        Extractor(
            method=method,
            model=model,
            language=language,
            threshold=threshold,
            lexicon=lexicon,  # type: ignore[arg-type]  # a config has lists, not tuples
            reject=reject,
            forward=forward,
        ),
        None if dictionary is None else Dictionary(dictionary, create=False),
    )
