#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <filesystem>
#include <memory>
#include <sstream>
#include <string>
#include <vector>

#include "base/embedded.hpp"
#include "base/fold.hpp"
#include "base/unicode.hpp"
#include "support/program.hpp"
#include "text/language.hpp"
#include "text/stem/word_file.hpp"
#include "text/stemmer.hpp"
#include "zubda/summarize.hpp"

namespace zubda {
namespace {

using testing::AllOf;
using testing::Each;
using testing::ElementsAre;
using testing::ElementsAreArray;
using testing::SizeIs;

std::vector<std::string> words(const std::string& text) {
  std::istringstream stream(text);
  std::vector<std::string> found;
  for (std::string word; stream >> word;) found.push_back(word);
  return found;
}

Options light(const std::string& language) {
  return {.language = language, .stemming = Stemming::light};
}

Options root() { return {.language = "ar", .stemming = Stemming::root}; }

Options root_among(RootList roots) {
  Options options = root();
  options.roots = std::make_shared<const RootList>(std::move(roots));
  return options;
}

void expect_terms(const Options& options, const std::string& text, const std::string& expected) {
  EXPECT_THAT(terms(text, options), ElementsAreArray(words(expected))) << text;
}

void expect_all(const Options& options, const std::string& text, const std::string& term) {
  EXPECT_THAT(terms(text, options), AllOf(SizeIs(words(text).size()), Each(term))) << text;
}

void expect_one_term(const Options& options, const std::string& text) {
  expect_all(options, text, terms(text, options).at(0));
}

std::vector<std::string> languages_with_lists() {
  std::vector<std::string> codes;
  for (const EmbeddedFile& file : embedded_files()) {
    if (file.path.starts_with("data/languages/")) {
      codes.push_back(std::filesystem::path(file.path).stem());
    }
  }
  return codes;
}

TEST(Snowball, JoinsInflections) {
  expect_all(light("en"), "connect connected connecting Connections", "connect");
  expect_all(light("de"), "Haus Häuser Häusern", "haus");
  expect_all(light("ru"), "книга книги книгами", "книг");
  expect_all(light("tr"), "kitap kitaplar kitapları", "kitap");
  expect_one_term(light("fr"), "chanter chantaient chanté");
  expect_one_term(light("el"), "δρόμος δρόμου ΔΡΟΜΟΙ");
}

TEST(Stemming, NoneAndUnknownLanguagesOnlyNormalise) {
  expect_terms({.language = "en", .stemming = Stemming::none}, "Connected cats", "connected cats");
  expect_terms({.language = "ar", .stemming = Stemming::none}, "الْمَدْرَسَة", "المدرسه");
  expect_terms(light("und"), "Connected cats", "connected cats");
}

TEST(Stemming, RootIsLightOutsideArabic) {
  expect_terms({.language = "en", .stemming = Stemming::root}, "connected", "connect");
}

TEST(ArabicLight, StripsArticlesAndEndings) {
  expect_all(light("ar"),
             "كتاب الكتاب والكتاب بالكتاب كالكتاب فالكتاب للكتاب وللكتاب كتابها كتابان", "كتاب");
  expect_all(light("ar"), "معلم معلمة المعلمون المعلمين معلمات", "معلم");
}

TEST(ArabicLight, JoinsWordsThatBeginWithWaw) {
  expect_one_term(light("ar"), "وزير الوزير والوزير للوزير ووزير");
}

TEST(ArabicLight, LeavesShortWordsEnoughLetters) {
  expect_terms(light("ar"), "ولد ألم دين", "ولد الم دين");
}

TEST(ArabicLight, IgnoresSpellingVariants) {
  for (const char* variants : {"إسلام اسلام", "مسؤول مسئول", "شيء شئ شىء", "مبادئ مبادىء",
                               "مستشفى مستشفي", "مدرسة مدرسه", "كَتَبَ كتـــب كتب"}) {
    expect_one_term(light("ar"), variants);
  }
}

TEST(ArabicRoot, SoundRoots) {
  expect_all(root(), "كتب كاتب مكتوب المكتبة يكتبون سنكتب اكتبوا بكتابهم مكاتب", "كتب");
  expect_all(root(), "علم العلماء معلومات تعليم يتعلمون استعلام", "علم");
  expect_terms(root(), "يستغفرون انكسار اجتماع مفاتيح رسائل عواصم", "غفر كسر جمع فتح رسل عصم");
}

TEST(ArabicRoot, AssimilatedInfix) {
  expect_terms(root(), "اضطراب ازدهار اصطدم اتفاق المتحدة اتخذ", "ضرب زهر صدم وفق وحد ءخذ");
}

TEST(ArabicRoot, WeakRoots) {
  expect_all(root(), "قال قالوا يقول قائل أقوال مقالة", "قول");
  expect_all(root(), "باع يبيع بائع", "بيع");
  expect_all(root(), "دعا يدعو دعوة استدعاء", "دعو");
  expect_all(root(), "رمى يرمي رموا", "رمي");
  expect_terms(root(), "يصل ثقة ميزان إيجاد استقامة", "وصل وثق وزن وجد قوم");
}

TEST(ArabicRoot, DoubledHamzatedAndLongRoots) {
  expect_all(root(), "مدّ يمتد امتداد ممدود", "مدد");
  expect_all(root(), "سأل سؤال مسؤول مسئول أسئلة", "سءل");
  expect_all(root(), "آمنوا مؤمنون إيمان", "ءمن");
  expect_terms(root(), "زلزال دحرج عقارب", "زلزل دحرج عقرب");
}

TEST(ArabicRoot, SparesFunctionWordsAndLongLoanwords) {
  expect_terms(root(), "الذين عندما الديمقراطية", "الذين عندما ديمقراط");
}

TEST(ArabicRoot, ListDecidesBetweenAnalyses) {
  expect_terms(root_among({"سير"}), "سائر", "سير");
  expect_terms(root_among({"سأر"}), "سائر", "سءر");
  expect_terms(root_among({"ترجم"}), "يترجم", "ترجم");
}

TEST(ArabicRoot, ListMayUseAnySpelling) {
  expect_terms(root_among({"أكل", "رمى", "مدّ", "كَتَبَ", "x"}), "يأكلون يرمي امتداد مكتوب",
               "ءكل رمي مدد كتب");
}

TEST(ArabicRoot, UnconfirmedWordGetsItsLightStem) {
  expect_terms(root_among({"كتب"}), "المدرسة", "مدرس");
}

TEST(Hebrew, PrefixesDoNotChangeTheTerm) {
  expect_all(light("he"), "ספר הספר וספר בספר לספר והספר מהספר שהספר כשהספר", "ספר");
  expect_one_term(light("he"), "בית הבית בבית לבית מהבית בַּיִת");
  expect_one_term(light("he"), "ממשלה הממשלה לממשלה שהממשלה");
  expect_one_term(light("he"), "ישראל בישראל מישראל שישראל");
}

TEST(Hebrew, JoinsPlurals) {
  expect_all(light("he"), "מלך מלכים המלכים", "מלך");
  expect_one_term(light("he"), "מדינה מדינות המדינות");
}

TEST(Hebrew, SparesShortWordsAndFunctionWords) {
  expect_terms(light("he"), "מים לחם שלום כאשר", "מים לחם שלום כאשר");
}

TEST(Malay, StripsAffixes) {
  for (const char* code : {"ms", "id"}) {
    expect_all(light(code), "tulis menulis ditulis penulis tulisan penulisan tulisannya", "tulis");
    expect_all(light(code), "ajar belajar pelajar mengajar pelajaran pembelajaran", "ajar");
    expect_terms(light(code), "menyapu memukul membaca mendengar mengambil mengirim melihat",
                 "sapu pukul baca dengar ambil kirim lihat");
    expect_terms(light(code), "kebersihan pendidikan memberikan mendekati mempercepat bacalah",
                 "bersih didik beri dekat cepat baca");
  }
}

TEST(Malay, SparesBasesThatLookAffixed) {
  const std::string bases = "makan jalan bulan perang dinding kepala sekolah menteri mereka buku";
  expect_terms(light("ms"), bases, bases);
  expect_terms(light("ms"), "mencari mencapai memproduksi", "cari capai produksi");
}

TEST(Malay, UndoesReduplication) {
  expect_terms(light("ms"),
               "kanak-kanak buah-buahan berlari-lari tulis-menulis menari-nari sebesar-besarnya",
               "kanak buah lari tulis tari besar");
  expect_terms(light("ms"), "gotong-royong ke-12 COVID-19", "gotong-royong ke-12 covid-19");
}

TEST(EveryStemmer, SparesNumbersAndForeignScripts) {
  for (const std::string& code : languages_with_lists()) {
    for (const Stemming stemming : {Stemming::light, Stemming::root}) {
      const Stemmer stem = make_stemmer(code, stemming);
      for (const char* word : {"covid-19", "2024", "1990s", "東京", "ภาษา"}) {
        EXPECT_EQ(stem(word), word) << code;
      }
    }
  }
  expect_terms(root(), "windows книги", "windows книги");
  expect_terms(light("he"), "windows الكتاب", "windows الكتاب");
  expect_terms(light("ms"), "книги הספר", "книги הספר");
}

RC_GTEST_PROP(EveryStemmer, GivesValidUnifiedTerms, ()) {
  const auto [code, alphabet] = *rc::gen::element<std::pair<std::string, std::u32string>>(
      std::pair{"ar", U"اأآءؤئىيوةهلمنتسبكفرپ"}, std::pair{"he", U"והבלמשכיםתן'"},
      std::pair{"ms", U"aeiukmnprgy-"}, std::pair{"tr", U"aeıilrnms'"});
  const auto picks = *rc::gen::resize(12, rc::gen::nonEmpty<std::vector<unsigned>>());
  std::string word;
  for (const unsigned pick : picks) append_char(word, alphabet[pick % alphabet.size()]);
  const std::string term =
      make_stemmer(code, *rc::gen::element(Stemming::light, Stemming::root))(word);
  RC_ASSERT(!term.empty());
  RC_ASSERT(!find_invalid_utf8(term));
  RC_ASSERT(term == unify_spelling(term));
}

TEST(DataFiles, EveryLanguageLoadsUnderItsOwnCode) {
  const std::vector<std::string> codes = languages_with_lists();
  ASSERT_THAT(codes, testing::IsSupersetOf({"ar", "en", "he", "id", "ms"}));
  for (const std::string& code : codes) {
    EXPECT_EQ(Language::named(code).code(), code);
    EXPECT_TRUE(Language::named(code).has(WordList::function_words)) << code;
    for (const std::string_view word : embedded_words("data/languages/" + code + ".txt")) {
      EXPECT_FALSE(word.ends_with('.') || word.ends_with('\r')) << code << ": " << word;
    }
  }
}

TEST(DataFiles, NoMarkerIsBothMalayAndIndonesian) {
  for (const std::string_view word : embedded_words("data/languages/ms.txt")) {
    EXPECT_FALSE(Language::named("ms").lists_of(word).has(WordList::markers) &&
                 Language::named("id").lists_of(word).has(WordList::markers))
        << word;
  }
}

TEST(DataFiles, IrregularRootsHaveThreeLetters) {
  const auto roots = embedded_words("data/stem/arabic-irregular-roots.txt");
  ASSERT_FALSE(roots.empty());
  for (const std::string_view listed : roots) {
    EXPECT_EQ(count_chars(listed), listed.ends_with('*') ? 4U : 3U) << listed;
  }
}

TEST(Program, ReadsRootsSplitByWhiteSpace) {
  const test::Sandbox sandbox;
  sandbox.write("roots.txt", "كتب\tسأر\r\nدرس ترجم\n");
  const auto outcome =
      sandbox.run("zubda terms --language ar --stemmer root --roots roots.txt", "يترجم\nسائر\n");
  EXPECT_THAT(words(outcome.out), ElementsAre("يترجم", "ترجم", "سائر", "سءر")) << outcome.err;
}

}  // namespace
}  // namespace zubda
