"""Rules that need no training, from the surest to the least sure (after Lee et al. 2013)."""

import torch
from torch import Tensor, nn

from ...language import Lexicon, lexicon_for
from ...nn.checkpoint import ModelError
from ...nn.settings import BaselineSettings
from ...nn.spans import IMPOSSIBLE
from ...nn.words import Trait
from ...word_classes import Pronoun
from ..features import Reading
from ..system import Batch
from .mentions import NO, YES, Fact, Kind, Role
from .pairs import Pairs
from .system import Baseline

SURE = 10.0  # the score of the chosen antecedent, as log odds


class Rules(Baseline):
    name = "rules"

    def __init__(self, settings: BaselineSettings) -> None:
        super().__init__(settings)
        self._network = self.new_network()

    def new_network(self) -> nn.Module:
        return nn.Module()

    def lexicon(self, language: str) -> Lexicon:
        return lexicon_for(language)

    def loss(self, batch: Batch) -> Tensor:
        raise ModelError("The rules have nothing to train. List the component under [training] frozen_components.")

    def score(self, reading: Reading, pairs: Pairs) -> Tensor:
        """The first rule that finds any antecedent decides, and takes its most salient one."""
        is_apart = pairs.other(Trait.END) < pairs.own(Trait.START)
        is_possible = pairs.exists & is_apart & ~_is_idle(pairs)
        salience = _salience(pairs)
        scores = torch.full_like(salience, IMPOSSIBLE)
        is_open = torch.ones_like(is_apart[:, :1])
        for rule in (_same_speaker, _same_words, _same_name, _same_head, _agreeing_pronoun):
            matches = rule(pairs) & is_possible & is_open
            best = salience.masked_fill(~matches, -torch.inf).argmax(1, keepdim=True)
            scores[matches & (best == pairs.distances - 1)] = SURE
            is_open &= ~matches.any(1, keepdim=True)
        return scores


def _is_idle(pairs: Pairs) -> Tensor:
    """Impersonal pronouns, predicates and appositives take no part."""
    own, other = (
        (side(Fact.IS_IMPERSONAL) > 0) | _among(side(Fact.ROLE), Role.PREDICATE, Role.APPOSITIVE)
        for side in (pairs.own, pairs.other)
    )
    return own | other


def _among(values: Tensor, *options: int) -> Tensor:
    return torch.isin(values, values.new_tensor(options))


def _salience(pairs: Pairs) -> Tensor:
    """Recency, and for pronouns grammatical role too."""
    role = pairs.other(Fact.ROLE)
    prominence = 1.5 * (role == Role.SUBJECT) + 0.5 * (role == Role.OBJECT) + 2.0 * pairs.same(Trait.PRONOUN)
    prominence += 1.0 * (pairs.same(Fact.IS_PERSON) & (pairs.own(Fact.IS_PERSON) == YES)) - 2.0 * (
        role == Role.MODIFIER
    )
    return prominence * (pairs.own(Fact.KIND) == Kind.PRONOUN) - pairs.distances.float().log()


def _same_speaker(pairs: Pairs) -> Tensor:
    """The words "I", "we" and "you" keep their meaning while one person speaks, and "I" is whoever the turn names."""
    pronoun = pairs.own(Trait.PRONOUN)
    is_quoted = pairs.own(Trait.QUOTATION) > 0, pairs.other(Trait.QUOTATION) > 0
    repeats = _among(pronoun, Pronoun.FIRST, Pronoun.FIRST_PLURAL, Pronoun.SECOND) & pairs.same(Trait.PRONOUN)
    is_label = (pairs.other(Trait.LABEL) > 0) & (pronoun == Pronoun.FIRST)
    return (repeats | is_label) & pairs.same(Trait.SPEAKER) & (is_quoted[0] == is_quoted[1])


def _same_words(pairs: Pairs) -> Tensor:
    may_be_known = ~_among(pairs.own(Fact.KIND), Kind.PRONOUN, Kind.INDEFINITE, Kind.BARE)
    return may_be_known & pairs.same(Trait.STRING) & pairs.same(Trait.HEAD_FORM)


def _adds_no_words(pairs: Pairs) -> Tensor:
    return pairs.own(Trait.WORD_SET) & ~pairs.other(Trait.WORD_SET) == 0


def _same_name(pairs: Pairs) -> Tensor:
    """A name with the same head, or a part of a person's name."""
    are_names = (pairs.own(Fact.KIND) == Kind.NAME) & (pairs.other(Fact.KIND) == Kind.NAME)
    holds_other = pairs.other(Trait.WORD_SET) & ~pairs.own(Trait.WORD_SET) == 0
    is_part = _adds_no_words(pairs) & (pairs.other(Fact.IS_PERSON) == YES)
    return are_names & ((pairs.same(Trait.HEAD_FORM) & (_adds_no_words(pairs) | holds_other)) | is_part)


def _same_head(pairs: Pairs) -> Tensor:
    kind = pairs.own(Fact.KIND)
    is_shorter = _among(kind, Kind.DEFINITE, Kind.POSSESSED) & _adds_no_words(pairs)
    is_noun = pairs.other(Fact.KIND) != Kind.COORDINATION
    return pairs.same(Trait.HEAD_FORM) & is_noun & (is_shorter | (kind == Kind.DEMONSTRATIVE))


def _agreeing_pronoun(pairs: Pairs) -> Tensor:
    pronoun, others = pairs.own(Trait.PRONOUN), pairs.other(Trait.PRONOUN)
    is_personal = _among(pronoun, Pronoun.MASCULINE, Pronoun.FEMININE)
    is_third_person = is_personal | _among(pronoun, Pronoun.NEUTER, Pronoun.PLURAL)
    agrees = ~(pairs.clash(Fact.NUMBER) | pairs.clash(Fact.GENDER) | pairs.clash(Fact.IS_PERSON))
    agrees &= (others == 0) | (others == pronoun)
    is_known_person = (pairs.other(Fact.IS_PERSON) == YES) | (pairs.other(Fact.KIND) == Kind.NAME)
    agrees &= ~is_personal | (is_known_person & (pairs.other(Fact.IS_PERSON) != NO))
    is_near = pairs.own(Trait.SENTENCE) - pairs.other(Trait.SENTENCE) <= torch.where(is_personal, 8, 2)
    # Only a reflexive refers to another argument of its own verb.
    is_possessive = pairs.own(Fact.ROLE) == Role.POSSESSOR
    shares_verb = pairs.same(Fact.GOVERNOR) & ~is_possessive & (pairs.own(Fact.IS_REFLEXIVE) == 0)
    return is_third_person & agrees & is_near & ~shares_verb
