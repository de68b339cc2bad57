"""Functions are found however they are laid out, also where a brace is wrong."""

import pytest

from teaching.common.cpp_functions import Braces, functions_in
from teaching.common.cpp_parameters import parameters_of
from teaching.common.cpp_prototypes import prototypes_in

pytestmark = pytest.mark.quick


@pytest.mark.parametrize("before, definition, after, name", [
    ("", "template <typename K, typename V = std::pair<int, int>>\n"
         "typename Map<K, V>::Node*\nMap<K, V>::find(const K& key) const {}", "", "Map::find"),
    ("", "template <class T> std::vector<T> Tree<T>::keys() const noexcept {}", "", "Tree::keys"),
    ("", "template <class T>\nTree<T>::Tree(Tree&& b) : a{b.a}, n(0) {}", "", "Tree::Tree"),
    ("", "template <class T>\nTree<T>::~Tree() {}", "", "Tree::~Tree"),
    ("namespace a::b {\nnamespace {\n", "auto f(int x) -> std::vector<int> {}", "}}", "a::b::f"),
    ("namespace ds { template <class T> class Q final : public B<T> { public: ",
     "[[nodiscard]] bool empty() const override { if (a) { b(); } }", " }; }", "ds::Q::empty"),
    ("class A {\n    struct B {\n", "        B& operator ++ () {}", "\n};};", "A::B::operator++"),
    ("struct A {\n", "  int operator()(int a) {}", "};", "A::operator()"),
    ("struct A {\n", "  T& operator[](int a) {}", "};", "A::operator[]"),
    ("struct A {\n", "  explicit operator bool() const {}", "};", "A::operator bool"),
    ("", "template <class T>\nbool A<T>::operator<(const A<T>& b) const {}", "", "A::operator<"),
    ("namespace n { class A {\n", "  friend std::ostream& operator<<(std::ostream& o, A a) {}",
     "}; }", "n::operator<<"),
    ("#ifndef A\n#define A(x) {\nenum class E { a };\nclass B;\n", "void f() {}", "\n#endif", "f")])
def test_a_function_has_its_whole_text_and_its_full_name(before, definition, after, name):
    source = before + definition + after
    [found] = functions_in(source)
    assert (found.name, source[found.start:found.end]) == (name, definition)


CLASS = """namespace ds {
class A {
    void first() {
        if (a) {
            b();
        }
    }
    int one() { return 1; }
    void second() {
        if (c) {
            d();
        }
    }
};
void last() {
    if (e) {
        f();
    }
}
}
"""


@pytest.mark.parametrize("condition, function", [
    ("a", "ds::A::first"), ("c", "ds::A::second"), ("e", "ds::last")])
@pytest.mark.parametrize("braces, text", [
    (Braces.NEVER_CLOSED, "{{"), (Braces.CLOSED_TOO_OFTEN, "")])
def test_an_odd_brace_in_a_class_or_a_namespace_has_one_owner(condition, function, braces, text):
    found = functions_in(CLASS.replace(f"({condition}) {{", f"({condition}) {text}"))
    assert [each.name for each in found] == ["ds::A::first", "ds::A::one", "ds::A::second",
                                             "ds::last"]
    assert [(each.name, each.braces) for each in found if each.braces is not Braces.MATCHED] == [
        (function, braces)]


def test_a_call_or_a_deleted_function_is_no_prototype():
    header = "struct A {\n A(A&) = delete;\n void f() { g(); }\n int h(int = 0) const; // h\n};"
    [found] = prototypes_in(header)
    assert (found.name, header[found.start:found.end]) == ("A::h", " int h(int = 0) const; // h")


def test_a_parameters_name_is_told_from_its_type():
    source = ("void f(const std::map<K, V>& a, T, const T, unsigned int, std::size_t, int b[],"
              " bool (*c)(T, T), Node*& d = g(1, 2), Args&&... e) {}")
    names = [source[each.name.start:each.name.stop]
             for each in parameters_of(functions_in(source)[0], source)]
    assert names == ["a", "", "", "", "", "b", "c", "d", "e"]
