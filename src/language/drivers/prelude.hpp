// What the judge puts before a solution.
#pragma once
#include <bits/stdc++.h>
using namespace std;
