#include "syntax/outline.hpp"

#include <gmock/gmock.h>

namespace judge::syntax {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

TEST(Outline, TellsDeclarationsFromDefinitions) {
  const Outline outline = outline_of(R"(
#include <math.h>
#include "stack.h"
namespace util { int gcd(int a, int b = 2); extern int calls; }
extern "C" { void tick(void); }
typedef int (*Visit)(int);
template <class T = int> class Stack : public Base {
 public:
  Stack() : size_{0} {}
  ~Stack();
  bool operator==(const Stack&) const;
  virtual void clear() = 0;
  static int made;
  int size_;
};
template <class T> void Stack<T>::push(T value) { helper(value); }
static int helper(int) { return 0; }
namespace { int hidden() { return 0; } }
struct Node* first(void) { return 0; }
int table[] = {1, 2};
)",
                                     Family::cpp);
  EXPECT_THAT(outline.includes, ElementsAre("stack.h"));
  EXPECT_THAT(outline.declared, ElementsAre("Stack::made", "Stack::operator==", "Stack::~Stack",
                                            "tick", "util::calls", "util::gcd"));
  EXPECT_THAT(outline.exported, ElementsAre("Stack::push", "first", "table"));
  EXPECT_THAT(outline.defined, testing::IsSupersetOf({"Stack", "Stack::Stack", "helper"}));
  EXPECT_FALSE(outline.is_program);
}

TEST(Outline, APythonFileThatOnlyDefinesIsNoProgram) {
  const Outline module = outline_of(
      "'''Doc.'''\nimport os\nLIMIT = 3\n@cache\ndef f():\n    print(1)\nclass A:\n    pass\n",
      Family::python);
  EXPECT_FALSE(module.is_program);
  EXPECT_THAT(module.defined, ElementsAre("A", "f"));
  EXPECT_THAT(module.declared, IsEmpty());
  for (const char* script :
       {"n = input()\n", "def f(): pass\nf()\n", "if __name__ == 'x':\n f()"}) {
    EXPECT_TRUE(outline_of(script, Family::python).is_program) << script;
  }
}

}  // namespace
}  // namespace judge::syntax
