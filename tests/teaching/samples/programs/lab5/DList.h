#ifndef DLIST_H
#define DLIST_H

template <typename T>
class DList
{
    struct Link { Link *prev = nullptr, *next = nullptr; };
    struct Node : Link { T value; Node(const T& v) : value(v) {} };
    Link header, trailer;
    int count_ = 0;

public:
    class Iterator
    {
        Link* at;
        friend class DList;
    public:
        Iterator(Link* l) : at(l) {}
        T& operator*() { return static_cast<Node*>(at)->value; }
        Iterator& operator++() { at = at->next; return *this; }
        bool operator!=(const Iterator& o) const { return at != o.at; }
    };

    DList() { header.next = &trailer; trailer.prev = &header; }
    DList(const DList&) = delete;
    ~DList() { while (count_ > 0) erase(begin()); }
    Iterator begin() { return header.next; }
    Iterator end() { return &trailer; }

    void insert(Iterator before, const T& v)
    {
        Node* n = new Node(v);
        n->next = before.at; n->prev = before.at->prev;
        n->prev->next = n; n->next->prev = n;
        ++count_;
    }
    Iterator erase(Iterator it)
    {
        Link* after = it.at->next;
        it.at->prev->next = after; after->prev = it.at->prev;
        delete static_cast<Node*>(it.at);
        --count_;
        return after;
    }
};
#endif
