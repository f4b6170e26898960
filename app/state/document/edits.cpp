#include "state/document/edits.hpp"

#include "base/parallel.hpp"

namespace strata {

void edit_in_background(Tasks& tasks, Document& document, Notices& notices,
                        const std::string& label, const SlowEdit& edit) {
    tasks.start(label,
                [=, &tasks, &document, &notices, before = document.recipe(),
                 identity = document.identity()](const Job& job) -> Tasks::Finish {
                    Recipe after = before;
                    const std::string news = edit(after, job);
                    check_cancel(job);
                    return [=, &tasks, &document, &notices] {
                        if (document.identity() != identity) {
                            notices.tell(label + " stopped, since another world was opened.");
                        } else if (document.recipe() != before) {
                            edit_in_background(tasks, document, notices, label, edit);
                        } else {
                            document.replace(after, [news, &notices] { notices.tell(news); });
                        }
                    };
                });
}

} // namespace strata
