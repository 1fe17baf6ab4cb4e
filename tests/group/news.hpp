#pragma once

#include <string>
#include <vector>

#include "base/random.hpp"
#include "zubda/document.hpp"
#include "zubda/summary.hpp"

// Made-up news, and made-up words for stories of any number.

namespace zubda {

inline const std::vector<Document> ferry_strike = {
    {.text = "Ferry crews at Port Ansel walked out on Monday over night shifts. The strike halted "
             "every crossing to the Merrow Islands. Islanders queued for fuel and bread.",
     .title = "Ferry strike cuts off the Merrow Islands"},
    {.text = "No ferry left Port Ansel for a second day as the strike went on. The crews' union "
             "wants shorter night shifts. Hotels on the Merrow Islands reported empty rooms.",
     .title = "Share by email"},
    {.text = "Talks to end the ferry strike at Port Ansel broke down on Wednesday. The union said "
             "that crews would stay ashore. A navy barge took medicine to the Merrow Islands."},
};

inline const std::vector<Document> flood_in_tarn = {
    {.text = "A flood killed 14 people in Tarn Valley after the Oder River burst its banks. Rescue "
             "teams moved 3,000 residents from Kesselby to shelters. More rain is forecast."},
    {.text = "Rescue boats searched Kesselby on Friday, as the flood in Tarn Valley left 14 dead. "
             "The Oder River is still rising. Shelters now hold 3,000 residents."},
    {.text = "The Oder River flooded Kesselby and much of Tarn Valley overnight. Officials counted "
             "14 dead. Heavy rain slowed the rescue of residents."},
};

inline const std::vector<Document> flood_in_marisco = {
    {.text = "A flood killed 52 people in Marisco Province after the Lunda River burst its banks. "
             "Rescue teams moved 900 residents from San Telmo to shelters. Roads are closed."},
    {.text =
         "Rescue crews reached San Telmo on Sunday, where the flood in Marisco Province left 52 "
         "dead. The Lunda River has begun to fall. About 900 residents are in shelters."},
    {.text = "The Lunda River swept through San Telmo in Marisco Province after days of rain. The "
             "flood has killed 52. Residents waited on roofs for rescue."},
};

inline const std::vector<Document> arabic_harvest = {
    {.text = "ارتفع محصول الزيتون في محافظة عجلون هذا الموسم إلى مستوى قياسي. وقال المزارعون إن "
             "أمطار الربيع ضاعفت إنتاج الزيت. وفتحت معاصر الزيتون أبوابها قبل موعدها بأسبوعين. "
             "وتتوقع وزارة الزراعة أن تنخفض أسعار الزيت في الأسواق المحلية خلال الشتاء."},
    {.text = "سجلت معاصر الزيتون في عجلون إنتاجا قياسيا من الزيت هذا الموسم. وأرجع المزارعون وفرة "
             "المحصول إلى أمطار الربيع. وقالت وزارة الزراعة إنها ستسمح بتصدير الفائض من الزيت إلى "
             "الخارج. ويعمل في قطاف الزيتون آلاف العمال من القرى المجاورة."},
};

inline const Document chess_final = {
    .text =
        "A schoolgirl of twelve won the national chess final with a queen sacrifice. Her "
        "opponent resigned on move thirty. She learned the game from her grandfather.",
    .title = "Schoolgirl wins the chess final"};

inline std::vector<Document> together(std::initializer_list<std::vector<Document>> parts) {
  std::vector<Document> all;
  for (const auto& part : parts) all.insert(all.end(), part.begin(), part.end());
  return all;
}

using Members = std::vector<std::size_t>;

inline std::vector<Members> members_in(const Summary& summary) {
  std::vector<Members> members;
  members.reserve(summary.groups.size());
  for (const Group& group : summary.groups) members.push_back(group.members);
  return members;
}

/// A sentence of which half is from the subject's own 12 words, and half from 5,000 common ones.
inline std::string sentence_on(std::size_t subject, Random& random) {
  constexpr std::size_t common_words = 5000;
  std::string sentence = "The";
  for (int i = 0; i < 10; ++i) {
    Random letters(i % 2 == 0 ? common_words + 12 * subject + random.below(12)
                              : random.below(common_words));
    sentence += ' ';
    for (int k = 0; k < 7; ++k) sentence += "bcdfghjklmnpqrtvwxz"[letters.below(19)];
  }
  return sentence + ". ";
}

}  // namespace zubda
