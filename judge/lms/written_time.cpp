#include "lms/written_time.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "lms/text.hpp"
#include "support/encoding.hpp"
#include "support/text.hpp"

namespace judge::lms {
namespace {

// In English, German, Spanish, French, Portuguese, Italian and Dutch.
constexpr std::array<std::string_view, 12> month_words{
    "january jan januar jänner enero ene janvier janv janeiro gennaio januari",
    "february feb februar febrero février févr fevereiro fev febbraio februari",
    "march mar märz mär marzo mars março maart mrt",
    "april apr abril abr avril avr aprile",
    "may mai mayo maio maggio mei",
    "june jun juni junio juin junho giugno",
    "july jul juli julio juillet juil julho luglio",
    "august aug agosto ago août augustus",
    "september sep sept septiembre septembre setembro set settembre",
    "october oct oktober okt octubre octobre outubro out ottobre",
    "november nov noviembre novembre novembro",
    "december dec dezember dez diciembre dic décembre déc dezembro dicembre"};

// The days of the week, and the words between the parts of a date.
constexpr std::string_view idle_words =
    "monday tuesday wednesday thursday friday saturday sunday "
    "montag dienstag mittwoch donnerstag freitag samstag sonntag uhr "
    "lunes martes miércoles jueves viernes sábado domingo de "
    "lundi mardi mercredi jeudi vendredi samedi dimanche h "
    "segunda terça quarta quinta sexta feira "
    "lunedì martedì mercoledì giovedì venerdì sabato domenica "
    "maandag dinsdag woensdag donderdag vrijdag zaterdag zondag "
    "년 일 年 日";

// Splits the text into runs of digits and runs of letters, in lower case.
std::vector<std::string> time_tokens(std::string_view text) {
  std::string plain = replace_all(replace_all(fold_case(text), "\u00A0", " "), "\u202F", " ");
  for (const char* dotted : {"a. m.", "p. m.", "a.m.", "p.m."}) {
    plain = replace_all(plain, dotted, std::string{dotted[0], 'm'});
  }
  std::vector<std::string> tokens;
  char previous = ' ';
  for (const char c : plain) {
    if (is_word_byte(c)) {
      if (!is_word_byte(previous) || is_digit(previous) != is_digit(c)) tokens.emplace_back();
      tokens.back() += c;
    }
    previous = c;
  }
  return tokens;
}

int small_number(std::string_view digits) {
  return static_cast<int>(parse_integer(digits).value_or(0));
}

struct TimeParts {
  std::vector<std::string> numbers{};  // All but the month's.
  std::vector<int> months{};
  std::optional<bool> afternoon{};

  // Returns false if the token is not understood.
  bool add(const std::string& token) {
    const auto has_token = [&](std::string_view words) { return is_listed(token, words); };
    if (is_number(token)) {
      numbers.push_back(token);
      return token.size() <= 4;
    }
    if (const auto* month = std::ranges::find_if(month_words, has_token);
        month != month_words.end()) {
      months.push_back(static_cast<int>(month - month_words.begin()) + 1);
    } else if (has_token("월 月") && !numbers.empty()) {
      months.push_back(small_number(numbers.back()));
      numbers.pop_back();
    } else if (has_token("am 오전 午前 上午")) {
      afternoon = false;
    } else if (has_token("pm 오후 午後 下午")) {
      afternoon = true;
    } else {
      return has_token(idle_words) || token.ends_with("요일") || token.ends_with("曜日") ||
             token.starts_with("星期");
    }
    return true;
  }
};

}  // namespace

std::optional<Timestamp> read_written_time(std::string_view text) {
  if (const auto time = parse_timestamp(text)) return time;
  TimeParts parts;
  for (const std::string& token : time_tokens(text)) {
    if (!parts.add(token)) return std::nullopt;
  }
  std::vector<std::string>& numbers = parts.numbers;
  if (parts.months.size() != 1 || numbers.size() < 3) return std::nullopt;
  if (numbers[0].size() == 4) std::swap(numbers[0], numbers[1]);
  if (numbers.size() == 3 && numbers[2].size() > 2) {  // A file name cannot have a colon.
    numbers.push_back(numbers[2].substr(numbers[2].size() - 2));
    numbers[2].resize(numbers[2].size() - 2);
  } else if (numbers[2].size() == 1 && !parts.afternoon) {
    return std::nullopt;  // A 24-hour clock would write "09:26", so an AM or PM was lost.
  }
  if (numbers.size() != 4 || numbers[3].size() != 2) return std::nullopt;
  int hour = small_number(numbers[2]);
  if (parts.afternoon) {
    if (hour < 1 || hour > 12) return std::nullopt;
    hour = hour % 12 + (*parts.afternoon ? 12 : 0);
  }
  return make_timestamp(small_number(numbers[1]), parts.months[0], small_number(numbers[0]), hour,
                        small_number(numbers[3]));
}

bool looks_like_time(std::string_view text) {
  std::vector<std::string> numbers = time_tokens(text);
  std::erase_if(numbers, [](const std::string& token) { return !is_number(token); });
  return numbers.size() >= 3 &&
         std::ranges::any_of(numbers, [](const std::string& number) { return number.size() == 4; });
}

}  // namespace judge::lms
