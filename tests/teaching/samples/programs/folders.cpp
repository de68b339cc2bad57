#include <bits/stdc++.h>
using namespace std;

class Folder;

class Item
    {
    public:
        string name;
        Item(string n) : name(n) {}
        virtual ~Item() {}
        virtual int bytes() = 0;
    };

class File : public Item
    {
        int len;
    public:
        File(string n, int l) : len(l), Item(n) {}
        int bytes() { return len; }
    };

class Folder : public Item
    {
    public:
        shared_ptr<Folder> up;
        vector<shared_ptr<Item>> contents;
        Folder(string n) : Item(n) {}
        int bytes() override
            {
            int sum = 0;
            for (auto i : contents) sum += i->bytes();
            return sum;
            }
        string path() { return up ? up->path() + "/" + name : name; }
    };

shared_ptr<Folder> makeFolder(shared_ptr<Folder> in, string name)
    {
    auto f = make_shared<Folder>(name);
    if (in)
        {
        f->up = in;
        in->contents.push_back(f);
        }
    return f;
    }

int main()
    {
    shared_ptr<Folder> home = makeFolder(nullptr, "home");
    shared_ptr<Folder> school = makeFolder(home, "school");
    shared_ptr<Folder> usb = makeFolder(nullptr, "usb");
    school->contents.push_back(make_shared<File>("essay.txt", 1200));
    usb->contents.push_back(make_shared<File>("photo.jpg", 5000));

    cout << school->path() << " " << school->bytes() << endl;
    cout << home->path() << " " << home->bytes() << endl;
    cout << usb->path() << " " << usb->bytes() << endl;
    return 0;
    }
