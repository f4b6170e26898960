#pragma once

// Work on the whole map is ordered first and done later. So a recipe's bakes can be told from
// those of the recipe before without making any of them.

#include <atomic>
#include <functional>
#include <memory>
#include <vector>

#include "base/mutex.hpp"
#include "strata/job.hpp"

namespace strata {

/// A whole-map result, to be read once its `Bake` has run. Equal orders give the same pointer.
template <class T>
using Baked = std::shared_ptr<const T>;

class Bake {
public:
    explicit Bake(double cost) : cost_(cost) {}
    virtual ~Bake() = default;

    /// Does nothing once it is done. Any thread may call it.
    void run(const Job& job);
    [[nodiscard]] bool done() const { return done_; }
    /// Per cell and above 0; routing the rivers is 1.
    [[nodiscard]] double cost() const { return cost_; }

protected:
    /// Calls `finish` in place of `make`.
    void run_instead(const std::function<void()>& finish);

private:
    virtual void make(const Job& job) = 0;

    double cost_;
    Mutex mutex_;
    std::atomic<bool> done_ = false;
};

template <class Order>
struct BakeOf : Bake {
    using Result = decltype(std::declval<const Order&>().bake(Job{}));

    explicit BakeOf(Order wanted) : Bake(wanted.cost()), order(std::move(wanted)) {}
    /// Takes what an equal order has made elsewhere, unless it is done.
    void adopt(Result made) {
        run_instead([&] { result = std::move(made); });
    }

    Order order;
    Result result{};

private:
    void make(const Job& job) override { result = order.bake(job); }
};

/// Each comes after those that it reads.
using Bakes = std::vector<std::shared_ptr<Bake>>;

bool all_done(const Bakes& bakes);
void run_all(const Bakes& bakes, const Job& job);

/// A whole-map result that is made when it is first read, and so costs nothing until then.
template <class T>
struct OnDemand {
    std::shared_ptr<Bake> bake;
    Baked<T> result;

    /// Any thread may call it. It reports no progress, since it runs in the midst of other work.
    [[nodiscard]] const T& get(const Job& job) const {
        bake->run({job.threads, job.cancel});
        return *result;
    }
    bool operator==(const OnDemand&) const = default;
};

/// Knows every bake that someone still holds.
class Bakery {
public:
    /// An order is comparable, and has `cost()` and `bake(job)`. That sees nothing but the order's
    /// own members, so the order is the whole key.
    template <class Order>
    auto order(Order wanted) {
        auto offered = offer(std::move(wanted));
        ordered_.push_back(offered.bake);
        return offered.result;
    }

    /// The same, but left out of `take_orders`. The bakes that it reads must be done first.
    template <class Order>
    auto offer(Order wanted) {
        std::shared_ptr<BakeOf<Order>> bake;
        for (const std::weak_ptr<Bake>& known : known_) {
            const auto alike = std::dynamic_pointer_cast<BakeOf<Order>>(known.lock());
            bake = alike && alike->order == wanted ? alike : bake;
        }
        if (!bake) {
            bake.reset(new BakeOf<Order>(std::move(wanted)));
            known_.push_back(bake);
        }
        return OnDemand<decltype(bake->result)>{bake, {bake, &bake->result}};
    }

    /// What was ordered since the last call.
    Bakes take_orders();

private:
    std::vector<std::weak_ptr<Bake>> known_;
    Bakes ordered_;
};

} // namespace strata
