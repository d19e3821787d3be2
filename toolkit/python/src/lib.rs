//! `agent_question_forms._native`.

#[pyo3::pymodule]
mod _native {
    use aqf_api::bindings;
    use pyo3::pyfunction;

    #[pymodule_export]
    const TOOL: &str = bindings::TOOL;

    #[pyfunction]
    fn check(form: &str) -> String {
        bindings::check(form)
    }

    #[pyfunction]
    fn link(form: &str, base: &str, format: &str) -> String {
        bindings::link(form, base, format)
    }

    #[pyfunction]
    fn decode(link: &str) -> String {
        bindings::decode(link)
    }

    #[pyfunction]
    fn read(text: &str, form: &str) -> String {
        bindings::read(text, form)
    }

    #[pyfunction]
    fn define(model: &str, draft: &str) -> String {
        bindings::define(model, draft)
    }

    #[pyfunction]
    fn instance(model: &str, answers: &str) -> String {
        bindings::instance(model, answers)
    }
}
