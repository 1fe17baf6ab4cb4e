#pragma once

#include <array>
#include <cstdint>
#include <string_view>

// The grammar of an Arabic word:
//
//   conjunction + particle + article or person + STEM + ending + pronoun
//
// Each choice has a cost, about -10 ln(its probability), estimated from how common the form is in
// written Arabic. Every hamza is written ء here, آ is ءا and ى is ي.

namespace zubda::arabic {

/// The set of grammatical forms that a word may still have. It has a byte for each state (plain,
/// with the article, with a pronoun) and in it a bit for each kind of stem.
using Forms = std::uint32_t;

constexpr Forms in_any_state(Forms kinds) { return kinds * 0x010101; }

constexpr Forms plain = 0x0000FF;
constexpr Forms definite = 0x00FF00;
constexpr Forms bound = 0xFF0000;
constexpr Forms unbound = plain | definite;
constexpr Forms indefinite = plain | bound;
constexpr Forms any = plain | definite | bound;

constexpr Forms masculine = in_any_state(1);
constexpr Forms feminine = in_any_state(2);
constexpr Forms perfect = in_any_state(4);
constexpr Forms imperfect = in_any_state(8);
/// A perfect before a consonant, where a long vowel shortens: قُلْ-تُ.
constexpr Forms closed = in_any_state(16);
/// Stems before an ending that swallows a weak last radical: قاض-ون, رم-ت, يرم-ون.
constexpr Forms cut_noun = in_any_state(32);
constexpr Forms cut_perfect = in_any_state(64);
constexpr Forms cut_imperfect = in_any_state(128);

constexpr Forms noun = masculine | feminine;
constexpr Forms past = perfect | closed;
constexpr Forms verb = past | imperfect;
constexpr Forms all_nouns = noun | cut_noun;
constexpr Forms all_past = past | cut_perfect;
constexpr Forms all_present = imperfect | cut_imperfect;

struct Affix {
  std::u32string_view text;
  int cost;
  Forms forms;
};

// clang-format off
// The question particle ء stands with the conjunctions.
inline constexpr auto conjunctions = std::to_array<Affix>({
    {U"", 0, any}, {U"و", 17, any}, {U"ف", 32, any}, {U"ء", 62, indefinite},
    {U"ءف", 72, indefinite},
});

inline constexpr auto particles = std::to_array<Affix>({
    {U"", 0, any}, {U"ب", 25, all_nouns}, {U"ك", 46, all_nouns},
    {U"ل", 28, (all_nouns | all_present) & indefinite}, {U"ل", 52, all_past},
    {U"س", 28, all_present},
    // After ل the article loses its alef.
    {U"لل", 19, all_nouns & plain},
});

inline constexpr auto articles_and_persons = std::to_array<Affix>({
    {U"", 6, (all_nouns | all_past) & indefinite}, {U"ال", 0, all_nouns & definite},
    {U"ي", 15, all_present & indefinite}, {U"ت", 21, all_present & indefinite},
    {U"ن", 35, all_present & indefinite}, {U"ء", 37, all_present & indefinite},
    {U"ا", 49, all_present & indefinite},
});

inline constexpr auto pronouns = std::to_array<Affix>({
    {U"", 0, unbound}, {U"ه", 22, bound}, {U"ها", 24, bound}, {U"هم", 26, bound},
    {U"هما", 42, bound}, {U"هن", 46, bound}, {U"ك", 36, bound}, {U"كم", 33, bound},
    {U"كما", 54, bound}, {U"كن", 60, bound}, {U"نا", 31, bound}, {U"ي", 38, all_nouns & bound},
    {U"ني", 38, (all_past | all_present) & bound},
});

inline constexpr auto endings = std::to_array<Affix>({
    {U"", 0, masculine | perfect | imperfect},
    // Nouns. ة is often typed ه.
    {U"ة", 8, feminine & unbound}, {U"ه", 30, feminine & unbound}, {U"ت", 10, feminine & bound},
    {U"ات", 20, feminine}, {U"تان", 46, feminine & unbound}, {U"تين", 43, feminine & unbound},
    {U"تي", 50, feminine}, {U"تا", 56, feminine}, {U"ا", 26, masculine & plain},
    {U"ان", 36, masculine}, {U"ون", 30, (masculine | cut_noun) & unbound},
    {U"ين", 26, (masculine | cut_noun) & unbound}, {U"و", 54, masculine | cut_noun},
    {U"ي", 40, masculine & bound}, {U"ا", 56, masculine & bound},
    // Adjectives of relation.
    {U"ي", 25, noun & unbound}, {U"ية", 21, noun & unbound}, {U"يه", 44, noun & unbound},
    {U"يت", 38, noun & bound}, {U"يا", 40, noun & plain}, {U"يات", 40, noun},
    {U"يون", 42, noun & unbound}, {U"يين", 39, noun & unbound}, {U"يان", 60, noun & unbound},
    {U"يتين", 60, noun & unbound}, {U"اني", 54, masculine}, {U"انية", 52, masculine},
    // Verbs.
    {U"ت", 18, all_past}, {U"تا", 54, perfect | cut_perfect}, {U"نا", 28, closed},
    {U"تم", 34, closed}, {U"تمو", 42, closed & bound}, {U"تما", 54, closed}, {U"تن", 60, closed},
    {U"ن", 48, closed | imperfect}, {U"ا", 44, perfect | imperfect},
    {U"وا", 20, (perfect | cut_perfect | all_present) & plain},
    {U"و", 20, (perfect | cut_perfect | all_present) & bound}, {U"ون", 18, all_present},
    {U"ان", 40, imperfect}, {U"ين", 42, all_present}, {U"ي", 48, perfect | all_present},
});

/// In Pattern::lost: the radical is the one before it, written once.
constexpr std::u32string_view doubled = U"=";
constexpr std::u32string_view weak = U"وي";

/// A stem, with ف ع ل for its radicals and a second ل for a fourth. A radical that it lacks is one
/// of `lost`. The cost is that of the pattern, given a root of its kind.
struct Pattern {
  std::u32string_view text;
  int cost;
  Forms forms;
  std::u32string_view lost{};
};

inline constexpr auto patterns = std::to_array<Pattern>({
    // Sound verbs, forms I to X, with their verbal nouns and participles.
    {U"فعل", 10, noun | verb}, {U"فاعل", 24, noun}, {U"فاعل", 32, verb},
    {U"ءفعل", 28, masculine | past}, {U"تفعل", 33, noun | verb}, {U"تفاعل", 38, noun | verb},
    {U"انفعل", 42, past}, {U"نفعل", 36, imperfect}, {U"افتعل", 32, past},
    {U"فتعل", 24, imperfect}, {U"استفعل", 38, past}, {U"ستفعل", 28, imperfect},
    {U"افعل", 42, perfect}, {U"تفعيل", 28, noun}, {U"ءفعال", 25, noun}, {U"انفعال", 42, noun},
    {U"افتعال", 32, masculine}, {U"افتعال", 38, feminine},
    {U"استفعال", 38, noun}, {U"مفعل", 22, noun}, {U"مفعول", 32, noun},
    {U"مفاعل", 30, noun}, {U"متفعل", 38, noun}, {U"متفاعل", 44, noun}, {U"منفعل", 46, noun},
    {U"مفتعل", 35, noun}, {U"مستفعل", 40, noun},
    // Other nouns, and broken plurals.
    {U"فعال", 23, noun}, {U"فعيل", 23, noun}, {U"فعول", 28, noun}, {U"فعلي", 46, masculine},
    {U"فعلاء", 42, masculine}, {U"فعاءل", 38, masculine}, {U"فواعل", 39, masculine},
    {U"فاعول", 48, noun}, {U"مفعال", 46, noun}, {U"مفعيل", 58, noun}, {U"ءفعل", 44, feminine},
    {U"مفاعيل", 46, masculine}, {U"تفاعيل", 52, masculine}, {U"ءفاعل", 50, masculine},
    {U"ءفاعيل", 54, masculine}, {U"فواعيل", 54, masculine}, 
    {U"ءفعلاء", 52, masculine}, {U"ءفعول", 58, noun}, {U"فعالي", 54, masculine},
    {U"تفعال", 62, noun}, {U"فيعل", 60, noun}, {U"فوعل", 58, noun | perfect},
    // Form VIII, whose ت takes on the quality of the first radical.
    {U"افطعل", 52, past}, {U"فطعل", 46, imperfect}, {U"افطعال", 50, noun}, {U"مفطعل", 52, noun},
    {U"افدعل", 60, past}, {U"فدعل", 54, imperfect}, {U"افدعال", 56, noun}, {U"مفدعل", 58, noun},
    // Four radicals.
    {U"فعلل", 30, noun | verb}, {U"تفعلل", 48, noun | verb}, {U"مفعلل", 46, noun},
    {U"متفعلل", 56, noun}, {U"فعالل", 42, noun}, {U"فعلال", 44, noun}, {U"فعلول", 44, noun},
    {U"فعليل", 46, noun}, {U"فعاليل", 50, masculine}, {U"افعلل", 62, past},
    {U"افعللال", 62, noun},
    // A doubled radical: مدّ.
    {U"فع", 10, noun | perfect | imperfect, doubled},
    {U"فاع", 22, noun, doubled}, {U"فاع", 40, perfect, doubled},
    {U"ءفع", 28, noun | perfect, doubled}, {U"مفع", 24, noun, doubled},
    {U"افتع", 32, perfect, doubled}, {U"فتع", 24, imperfect, doubled},
    {U"مفتع", 35, noun, doubled}, {U"انفع", 40, perfect, doubled},
    {U"نفع", 36, imperfect, doubled}, {U"منفع", 46, noun, doubled},
    {U"استفع", 36, perfect, doubled}, {U"ستفع", 28, imperfect, doubled},
    {U"مستفع", 38, noun, doubled}, {U"فواع", 42, masculine, doubled},
    {U"مفاع", 46, noun, doubled}, {U"ءفعاء", 52, masculine, doubled},
    // A weak first radical: وعد, يعد, اتّحد, إيجاد.
    {U"عل", 12, imperfect, U"و"}, {U"عل", 32, feminine, U"و"}, {U"اتعل", 30, past, U"وء"},
    {U"تعل", 24, imperfect, U"وء"}, {U"اتعال", 30, noun, U"وء"}, {U"متعل", 33, noun, U"وء"},
    {U"ءيعال", 30, noun, U"وء"}, {U"ميعال", 40, noun, U"و"}, {U"استيعال", 38, noun, U"و"},
    // A hamza that merges or drops: آمال, خذ, يرى, الله.
    {U"فل", 30, imperfect, U"ء"}, {U"عل", 40, masculine & definite, U"ء"},
    {U"فاعال", 38, masculine}, {U"عل", 52, perfect, U"ء"},
    // A weak middle radical: قال, قلت, قائل, أقام.
    {U"فال", 12, noun | perfect, weak}, {U"فال", 24, imperfect, weak},
    {U"فل", 14, closed, weak}, {U"فل", 36, perfect | imperfect, weak},
    {U"فاءل", 24, noun, weak}, {U"فيل", 20, noun | perfect | imperfect, U"و"},
    {U"فيال", 28, noun, U"و"}, {U"ءفال", 26, feminine | perfect, weak},
    {U"ءفل", 34, closed, weak}, {U"مفال", 22, noun, weak}, {U"مفيل", 30, noun, U"و"},
    {U"مفول", 44, noun, weak}, {U"افتال", 32, perfect, weak}, {U"فتال", 26, imperfect, weak},
    {U"افتل", 44, closed, weak}, {U"مفتال", 38, noun, weak}, {U"افتيال", 34, noun, U"و"},
    {U"انفال", 42, perfect, weak}, {U"نفال", 38, imperfect, weak}, {U"انفيال", 44, noun, U"و"},
    {U"استفال", 33, feminine | perfect, weak}, {U"ستفيل", 26, imperfect, weak},
    {U"استفل", 42, closed, weak}, {U"مستفيل", 38, noun, weak}, {U"مستفال", 44, noun, weak},
    {U"مفاءل", 48, masculine, weak}, {U"فواءل", 42, masculine, weak},
    // A weak last radical. Written ي, it fits the sound patterns.
    {U"فعا", 20, noun | perfect, weak}, {U"فعا", 28, imperfect & bound, weak},
    {U"فعاء", 22, noun, weak}, {U"ءفعاء", 25, noun, weak}, {U"افتعاء", 32, noun, weak},
    {U"انفعاء", 44, noun, weak}, {U"استفعاء", 38, noun, weak}, {U"فعايا", 40, masculine, weak},
    {U"مفعا", 36, noun, weak}, {U"مفاعا", 36, feminine, weak},
    {U"ءفعا", 28, (masculine | perfect) & bound, weak}, {U"فاعا", 36, perfect & bound, weak},
    {U"تفعا", 36, verb & bound, weak}, {U"افتعا", 32, perfect & bound, weak},
    {U"فع", 13, cut_perfect | cut_imperfect, weak}, {U"فع", 34, noun | imperfect, weak},
    {U"فاع", 26, cut_noun | cut_perfect | cut_imperfect, weak}, {U"فاع", 42, masculine, weak},
    {U"ءفع", 28, cut_noun | cut_perfect, weak}, {U"افع", 42, cut_perfect, weak},
    {U"تفع", 33, cut_perfect | cut_imperfect, weak},
    {U"تفاع", 38, cut_perfect | cut_imperfect, weak},
    {U"افتع", 30, cut_perfect, weak}, {U"فتع", 24, cut_imperfect, weak},
    {U"استفع", 38, cut_perfect, weak}, {U"ستفع", 28, cut_imperfect, weak},
    {U"مفع", 26, cut_noun, weak}, {U"مفتع", 35, cut_noun, weak}, {U"مفاع", 36, cut_noun, weak},
});
// clang-format on

}  // namespace zubda::arabic
