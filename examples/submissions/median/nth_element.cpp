#include <algorithm>
#include <vector>

double median(std::vector<int> values) {
  const auto upper = values.begin() + std::distance(values.begin(), values.end()) / 2;
  std::nth_element(values.begin(), upper, values.end());
  if (values.size() % 2 == 1) return *upper;
  return (*std::max_element(values.begin(), upper) + static_cast<double>(*upper)) / 2;
}

int spread(const std::vector<int>& values) {
  const auto [least, most] = std::minmax_element(values.begin(), values.end());
  return *most - *least;
}
