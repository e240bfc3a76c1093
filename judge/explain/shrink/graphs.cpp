#include <algorithm>
#include <set>

#include "explain/shrink/labels.hpp"
#include "explain/shrink/shrinker.hpp"

namespace judge::explain {
namespace {

using Edge = std::pair<std::size_t, std::size_t>;

// A guess that a table is the edge list of a graph.
struct Graph {
  Dimension vertices{};  // Its spans, if any, hold a value for each vertex.
  std::size_t n = 0;
  std::optional<Place> edge_count{};  // A tree has none.
  std::size_t first_line = 0;
  std::vector<Edge> edges{};  // Here vertices are numbered from 0.
  Labels other_labels{};      // Vertex numbers outside the edge list, such as the start of a path.
};

// Returns the input with only `vertices` and the edges that `keep` marks. Each old vertex v becomes
// `new_index[v]`.
Document rewritten_graph(const Document& base, const Graph& graph,
                         const std::vector<std::size_t>& vertices,
                         const std::vector<std::size_t>& new_index, std::vector<bool> keep) {
  Document document = relabelled(base, graph.other_labels, new_index);
  const bool ascending =
      std::ranges::all_of(graph.edges, [](Edge e) { return e.first < e.second; });
  std::set<Edge> old_edges;
  std::set<Edge> new_edges;
  for (std::size_t i = 0; i < graph.edges.size(); ++i) {
    const auto [from, to] = graph.edges[i];
    Edge edge{new_index[from], new_index[to]};
    if (ascending && edge.first > edge.second) std::swap(edge.first, edge.second);
    if (!keep[i]) continue;
    // Loops and double edges stay only where there were some before.
    const bool was_double = !old_edges.insert(std::minmax(from, to)).second;
    const bool is_double = !new_edges.insert(std::minmax(edge.first, edge.second)).second;
    keep[i] = (edge.first != edge.second || from == to) && (!is_double || was_double);
    document[graph.first_line + i][0] = std::to_string(edge.first + graph.other_labels.base);
    document[graph.first_line + i][1] = std::to_string(edge.second + graph.other_labels.base);
  }
  if (graph.edge_count) {
    document[graph.edge_count->line][graph.edge_count->token] =
        std::to_string(std::ranges::count(keep, true));
  }
  // Dropping the vertices' own lines moves the edges' lines. So edges are first marked with a token
  // that no input can hold, and erased afterwards.
  const Line dropped{"\n"};
  for (std::size_t i = 0; i < keep.size(); ++i) {
    if (!keep[i]) document[graph.first_line + i] = dropped;
  }
  document = with_items(std::move(document), graph.vertices, vertices);
  std::erase(document, dropped);
  return document;
}

Document with_vertices(const Document& base, const Graph& graph,
                       const std::vector<std::size_t>& kept) {
  std::vector<bool> keep;
  keep.reserve(graph.edges.size());
  for (const auto& [from, to] : graph.edges) {
    keep.push_back(std::ranges::binary_search(kept, from) && std::ranges::binary_search(kept, to));
  }
  return rewritten_graph(base, graph, kept, nearest_kept(graph.n, kept), keep);
}

// Merges the two ends of each edge that is not kept. A connected graph stays connected.
Document contracted(const Document& base, const Graph& graph,
                    const std::vector<std::size_t>& kept_edges) {
  std::vector<std::size_t> parent = indexes_below(graph.n);
  const auto root = [&](std::size_t vertex) {
    while (parent[vertex] != vertex) vertex = parent[vertex] = parent[parent[vertex]];
    return vertex;
  };
  std::vector<bool> keep(graph.edges.size());
  for (const std::size_t edge : kept_edges) keep[edge] = true;
  for (std::size_t i = 0; i < keep.size(); ++i) {
    const std::size_t from = root(graph.edges[i].first);
    const std::size_t to = root(graph.edges[i].second);
    const auto [low, high] = std::minmax(from, to);
    // A merge keeps the first or last vertex, since those are often a start and a goal.
    if (!keep[i]) parent[low] = parent[high] = low > 0 && high + 1 == graph.n ? high : low;
  }
  std::vector<std::size_t> vertices;
  std::vector<std::size_t> new_index(graph.n);
  for (std::size_t vertex = 0; vertex < graph.n; ++vertex) {
    new_index[vertex] = vertices.size();
    if (root(vertex) == vertex) vertices.push_back(vertex);
  }
  for (std::size_t vertex = 0; vertex < graph.n; ++vertex) {
    new_index[vertex] = new_index[root(vertex)];
  }
  return rewritten_graph(base, graph, vertices, new_index, keep);
}

std::optional<std::vector<Edge>> edges_in(const Document& document, const Span& table,
                                          std::size_t n, std::size_t base) {
  std::vector<Edge> edges;
  for (std::size_t line = table.line; line < table.line + table.items; ++line) {
    const Line& row = document[line];
    if (row.size() != document[table.line].size()) return {};
    if (row.size() < 2 || !integer_of(row[0]) || !integer_of(row[1])) return {};
    edges.emplace_back(count_at(document, {line, 0}) - base, count_at(document, {line, 1}) - base);
    if (edges.back().first >= n || edges.back().second >= n) return {};
  }
  return edges;
}

// Adds the ways to read `table` as the edges between the vertices that `count` counts.
void add_graphs(std::vector<Graph>& graphs, const Document& document, Place count,
                const Span& table, std::optional<Place> edge_count) {
  const std::size_t n = count_at(document, count);
  std::vector<std::vector<Span>> values;
  for (const Dimension& dimension : dimensions_of(document, count)) {
    const bool apart = std::ranges::none_of(dimension.spans, [&](const Span& span) {
      return table.covers({span.line, 0}) || span.covers({table.line, SIZE_MAX});
    });
    if (dimension.exact && apart && values.empty()) values.push_back(dimension.spans);
  }
  values.emplace_back();
  for (const std::size_t base : {std::size_t{1}, std::size_t{0}}) {
    const auto edges = edges_in(document, table, n, base);
    if (!edges) continue;
    for (const auto& spans : values) {
      Labels labels = labels_outside(labels_outside(labels_of(document, count), {table}), spans);
      labels.base = base;
      if (edge_count) std::erase(labels.places, *edge_count);
      graphs.push_back({{count, spans}, n, edge_count, table.line, *edges, labels});
      // The other labels may be just small numbers, so also try leaving them unchanged.
      if (labels.places.empty()) continue;
      graphs.push_back({{count, spans}, n, edge_count, table.line, *edges, {{}, base}});
    }
  }
}

// Returns the graphs whose vertices this number may count. The number of edges must be on the same
// line or alone on the next, unless the graph is a tree.
std::vector<Graph> graphs_in(const Document& document, Place count) {
  constexpr std::size_t most_vertices = 1'000'000;
  constexpr std::size_t most_graphs = 6;
  const std::size_t n = count_at(document, count);
  if (n < 2 || n > most_vertices) return {};
  std::vector<Graph> graphs;
  for (const Place other : count_places(document)) {
    const bool is_below = other.line == count.line + 1 && document[other.line].size() == 1;
    if (other.line != count.line && !is_below) continue;
    for (const Dimension& rows : dimensions_of(document, other)) {
      const Span& table = rows.spans.front();
      const std::size_t edges = other == count ? n - 1 : count_at(document, other);
      const bool fits = rows.spans.size() == 1 && table.unit == Span::Unit::lines &&
                        table.items == edges && table.extent() == edges;
      if (!fits) continue;
      add_graphs(graphs, document, count, table,
                 other == count ? std::nullopt : std::optional{other});
    }
  }
  std::ranges::stable_sort(graphs, {}, [](const Graph& graph) { return !graph.edge_count; });
  graphs.resize(std::min(graphs.size(), most_graphs));
  return graphs;
}

// Returns whether any smaller graph was legal.
bool reduce_graph(Shrinker& shrinker, const Graph& graph) {
  const Document base = shrinker.document();
  const std::string before = shrinker.text();
  const auto drop = [&] {
    return reduce_items(graph.n, 3, [&](const auto& kept) {
      return shrinker.offer(with_vertices(base, graph, kept));
    });
  };
  const auto contract = [&] {
    return reduce_items(graph.edges.size(), 3, [&](const auto& kept) {
      return shrinker.offer(contracted(base, graph, kept));
    });
  };
  // Dropping vertices tends to disconnect a sparse graph, and contracting edges removes too much of
  // a dense one, so each starts with the other method.
  const bool sparse = graph.edges.size() + 1 >= graph.n && graph.edges.size() < 3 * graph.n;
  const bool legal = sparse ? contract() : drop();
  return shrinker.text() != before || (sparse ? drop() : contract()) || legal;
}

}  // namespace

void drop_vertices(Shrinker& shrinker) {
  constexpr std::size_t most_places = 10;
  // Lines before this one belong to a graph that was already reduced.
  std::size_t next_line = 0;
  for (std::size_t i = 0; i < most_places; ++i) {
    const auto places = count_places(shrinker.document());
    if (i >= places.size()) return;
    if (places[i].line < next_line) continue;
    const std::size_t lines = shrinker.document().size();
    for (const Graph& graph : graphs_in(shrinker.document(), places[i])) {
      if (!reduce_graph(shrinker, graph)) continue;
      next_line = graph.first_line + graph.edges.size() - (lines - shrinker.document().size());
      break;
    }
  }
}

}  // namespace judge::explain
