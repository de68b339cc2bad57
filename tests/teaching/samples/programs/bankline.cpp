/*********************************
 * Project 2: Bank line simulation
 *********************************/
#include <iostream>
#include <string>
using std::cout; using std::endl; using std::string;

template <class ItemType>
class LinkedQueue {
private:
    class QNode {
    public:
        ItemType item;
        QNode * pNext;
        QNode(ItemType i) { item = i; pNext = 0; }
    };
    QNode * m_pFront;
    QNode * m_pBack;
public:
    LinkedQueue() { m_pFront = 0; m_pBack = 0; }
    ~LinkedQueue() { while (!isEmpty()) dequeue(); }
    bool isEmpty() const { return m_pFront == 0; }
    void enqueue(ItemType newItem);
    ItemType dequeue();
};

template <class ItemType>
void LinkedQueue<ItemType>::enqueue(ItemType newItem) {
    QNode * pNew = new QNode(newItem);
    if (m_pBack != 0)
        m_pBack->pNext = pNew;
    if (m_pFront == 0)
        m_pFront = pNew;
    m_pBack = pNew;
}

template <class ItemType>
ItemType LinkedQueue<ItemType>::dequeue() {
    QNode * pOld = m_pFront;
    ItemType result = pOld->item;
    m_pFront = pOld->pNext;
    delete pOld;
    return result;
}

struct Customer { string name; int minutes; };

int serveAll(LinkedQueue<Customer> & line, int clock) {
    while (line.isEmpty() == false) {
        Customer c = line.dequeue();
        clock = clock + c.minutes;
        cout << c.name << " leaves at " << clock << endl;
    }
    return clock;
}

int main() {
    LinkedQueue<Customer> line;
    double averageWait = 0.0;

    // morning
    line.enqueue({"Ana", 4}); line.enqueue({"Bo", 7}); line.enqueue({"Cyrus", 2});
    int clock = serveAll(line, 0);

    // afternoon
    line.enqueue({"Dee", 5});
    line.enqueue({"Eli", 3});
    clock = serveAll(line, clock);
    cout << "Closed at " << clock << endl;
    return 0;
}
