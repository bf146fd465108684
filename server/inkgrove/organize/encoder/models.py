"""The sentence encoders that Inkgrove can use, each pinned to exact files."""

from dataclasses import dataclass

from inkgrove.errors import InkgroveError

ENGLISH = "Xenova/all-MiniLM-L6-v2"
SECOND_ENGLISH = "ibm-granite/granite-embedding-30m-english"
MULTILINGUAL = "ibm-granite/granite-embedding-107m-multilingual"
# A pair's vector starts with its first model's, unchanged.
ENGLISH_PAIR = f"{ENGLISH} + {SECOND_ENGLISH}"

# All the models are BERT encoders of this shape.
WIDTH = 384
HEADS = 12
LAYERS = 6

# The least cosine between two texts that are about one thing. Each model has its own scale.
ABOUT = {ENGLISH: 0.35, MULTILINGUAL: 0.63}


class ModelError(InkgroveError):
    """A model could not be fetched or prepared. Stems alone still work; a later try may succeed."""

    status = 503


@dataclass(frozen=True)
class File:
    path: str
    sha256: str


@dataclass(frozen=True)
class Model:
    name: str
    revision: str
    weights: File
    tokenizer: File
    # RoBERTa models keep their first position vectors for padding.
    first_position: int
    mean_pooling: bool
    # Whether the tokenizer is SentencePiece's unigram model.
    unigram: bool


MODELS = {
    ENGLISH: Model(
        name=ENGLISH,
        revision="751bff37182d3f1213fa05d7196b954e230abad9",
        weights=File(
            "onnx/model_quantized.onnx",
            "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
        ),
        tokenizer=File(
            "tokenizer.json", "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0"
        ),
        first_position=0,
        mean_pooling=True,
        unigram=False,
    ),
    SECOND_ENGLISH: Model(
        name=SECOND_ENGLISH,
        revision="9b5b096411652ec1189c68fcfb90d0a82c5b45af",
        weights=File(
            "model.safetensors", "3b1fcdc9c5eb954f603bc386474e321505ff29c6c67f21e3aa8db3d2d1a533cf"
        ),
        tokenizer=File(
            "tokenizer.json", "33465117406b9007673e8ba283f7f1383d9b5094df947481af60eec94ed7d7bd"
        ),
        first_position=2,
        mean_pooling=False,
        unigram=False,
    ),
    MULTILINGUAL: Model(
        name=MULTILINGUAL,
        revision="d6cffd338414d6a1c1f5decfad5fec62eebc90d5",
        weights=File(
            "model.safetensors", "ae6f20cc5dc433041118c900b652d87532e1335dade78c37765f0b94d1161283"
        ),
        tokenizer=File(
            "tokenizer.json", "7fc9e475f2ac473f070052d92b0c46ec2b91d9cd672935feb6fd837a65d33f78"
        ),
        first_position=2,
        mean_pooling=False,
        unigram=True,
    ),
}


def first_of(name: str) -> str:
    """The first model of a pair, or the only one."""
    return ENGLISH if name == ENGLISH_PAIR else name


def width_of(name: str) -> int:
    return 2 * WIDTH if name == ENGLISH_PAIR else WIDTH
