#include <iostream>
#include <map>
#include <memory>
#include <string>
#include <vector>

namespace ds {

class Trie final {
 public:
  using Words = std::vector<std::string>;

  void Add(const std::string& word) {
    Node* cur = root_.get();
    for (char c : word) {
      auto& slot = cur->kids[c];
      if (!slot) { slot = std::make_unique<Node>(); slot->parent = cur; }
      cur = slot.get();
    }
    cur->terminal = true;
  }

  void Erase(std::string word) {
    Node* cur = Find(word);
    if (cur == nullptr) return;
    cur->terminal = false;
    while (cur->parent && !cur->terminal && cur->kids.empty()) {
      cur = cur->parent;
      cur->kids.erase(word.back());
      word.pop_back();
    }
  }

  Words Complete(const std::string& prefix) const {
    Words out;
    if (const Node* n = Find(prefix); n) Collect(*n, prefix, out);
    return out;
  }

 private:
  struct Node {
    std::map<char, std::unique_ptr<Node>> kids;
    Node* parent{};
    bool terminal{};
  };

  Node* Find(const std::string& s) const {
    Node* cur = root_.get();
    for (int i = 0; i < s.size(); ++i) {
      auto it = cur->kids.find(s[i]);
      if (it == cur->kids.end()) return nullptr;
      cur = it->second.get();
    }
    return cur;
  }

  static void Collect(const Node& n, std::string sofar, Words& out) {
    if (n.terminal) out.push_back(sofar);
    for (const auto& [c, kid] : n.kids) Collect(*kid, sofar + c, out);
  }

  std::unique_ptr<Node> root_ = std::make_unique<Node>();
};

}  // namespace ds

auto main() -> int {
  ds::Trie trie;
  for (auto w : {"car", "cart", "cat", "do", "dog"}) trie.Add(w);
  trie.Erase("cart");
  trie.Erase("do");
  for (auto p : {"ca", "d", "x"}) {
    std::cout << p << ":";
    for (auto& w : trie.Complete(p)) std::cout << ' ' << w;
    std::cout << '\n';
  }
}
