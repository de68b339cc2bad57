// bus routes, adjacency lists + BFS
#include <iostream>
#include <map>
#include <queue>
#include <string>
#include <vector>
using namespace std;

struct Stop
{
	int id;
	vector<Stop*> roads;
	Stop* cameFrom = nullptr;
	bool seen = false;
};

struct Step { int id; Step* next; };

map<int, Stop> town;

void road(int a, int b)
{
	town[a].id = a;  town[b].id = b;
	town[a].roads.push_back(&town[b]);
	town[b].roads.push_back(&town[a]);
}

void bfs(Stop* start)
{
	queue<Stop*> q;  int level = 0;
	start->seen = true;  q.push(start);
	while (!q.empty())
	{
		Stop* s = q.front();  q.pop();
		for (Stop* n : s->roads)
			if (!n->seen) { n->seen = true;  n->cameFrom = s;  q.push(n); }
	}
}

struct Trip
{
	Step* first = nullptr;
	Step* last = nullptr;
};

void plan(Trip& trip, Stop* goal)
{
	Step arrive = { goal->id, nullptr };
	trip.last = &arrive;
	for (Stop* s = goal; s != nullptr; s = s->cameFrom)
		trip.first = new Step{ s->id, trip.first };
}

int main()
{
	road(1, 2);  road(1, 3);  road(2, 4);  road(3, 4);  road(4, 5);
	bfs(&town[1]);

	Trip trip;
	plan(trip, &town[5]);
	for (Step* p = trip.first; p; p = p->next) cout << p->id << " ";
	cout << endl;
	cout << "get off at stop " << trip.last->id << endl;

	while (trip.first)
	{
		Step* t = trip.first;  trip.first = t->next;  delete t;
	}
}
